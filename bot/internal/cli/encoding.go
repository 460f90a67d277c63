package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"duelbot/bot/internal/config"
	"duelbot/internal/textfile"
)

const commonEncodings = "Windows saves Western text as windows-1252, Thai as windows-874 and Japanese as shift_jis."

// withRemedy adds how to name a file's encoding, to an error about bytes that did not fit.
func (p *program) withRemedy(err error) error {
	misfit, ok := errors.AsType[*textfile.MisfitError](err)
	if !ok {
		return err
	}
	if configured, ok := errors.AsType[*config.EncodingError](err); ok {
		return fmt.Errorf("%w\nSave it as UTF-8, or name its encoding in the config, under games.%s:\n  encoding: %s\n%s",
			err, configured.Game, misfit.Example(), commonEncodings)
	}
	call := append([]string{os.Args[0]}, withoutFlag(p.args, "--encoding")...)
	at := len(call)
	if end := slices.Index(call, "--"); end >= 0 {
		at = end
	}
	return fmt.Errorf("%w\nIf the whole file is in another encoding, save it as UTF-8 or name that encoding, as in:\n  %s\n%s",
		err, commandLine(slices.Insert(call, at, "--encoding", misfit.Example())), commonEncodings)
}

// withoutFlag removes a flag and its value from a command line.
func withoutFlag(args []string, flag string) (kept []string) {
	for i := 0; i < len(args); i++ {
		if args[i] == flag {
			i++
		} else if !strings.HasPrefix(args[i], flag+"=") {
			kept = append(kept, args[i])
		}
	}
	return kept
}
