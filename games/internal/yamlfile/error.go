package yamlfile

import "duelbot/internal/yamldoc"

// Error is a fault in an operator's file.
type Error = yamldoc.Error

// FirstErr returns the fault of the first file that has one.
func FirstErr(files []Node) error {
	for _, file := range files {
		if err := file.Err(); err != nil {
			return err
		}
	}
	return nil
}
