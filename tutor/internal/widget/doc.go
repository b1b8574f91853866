// Package widget holds the parts that screens share: the tree, the board, the
// timeline, the code and UCB1 panes, menus and text fields. A widget that takes
// the mouse remembers where it was last drawn.
package widget
