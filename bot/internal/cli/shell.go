package cli

import (
	"runtime"
	"strings"
	"unicode"
)

// commandLine joins words into a line that can be pasted into a shell.
func commandLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case word != "" && !strings.ContainsFunc(word, specialInShell):
			quoted[i] = word
		case runtime.GOOS == "windows":
			quoted[i] = `"` + word + `"`
		default:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

func specialInShell(r rune) bool {
	if r == '\\' {
		return runtime.GOOS != "windows"
	}
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:=+", r)
}
