package race

import tea "github.com/charmbracelet/bubbletea"

func (s *Screen) toggleWeights() tea.Cmd { return nil }
