// Command plywalk teaches game-tree search by stepping through real searches.
package main

import "github.com/plywalk/plywalk/cmd/cli"

func main() { cli.Main() }
