//go:build unix

package bot_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Each kind of file is refused with its line and a remedy, and is read once that remedy is followed.
func TestAnEncodingIsNamedAndNeverGuessed(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	const set = "cards:\n  - {id: 7, name: Drag\xe3o, type: monster, level: 4, attribute: FIRE, race: Dragon, atk: 100, def: 100}\n"
	for name, text := range map[string]string{
		"deck.txt":    "3 Bramble Wolf\n1 Drag\xe3o\n",
		"set.yaml":    set,
		"latin.yaml":  "prefix: '!'\n# configura\xe7\xe3o\n",
		"plain.yaml":  "games: {monsters: {cards: set.yaml}}\n",
		"named.yaml":  "games: {monsters: {cards: set.yaml, encoding: latin1}}\n",
		"script.txt":  "Ana> !PING\nJo\xe3o> !DUEL\n",
		"thai.log":    "<\xca\xc1> !DUELO\n<Bia> !ATAQUE\n",
		"talk.log":    "<Ana> !DUELO\n<Cid> n\xe3o sei\n<Bia> !ATAQUE\n",
		"move.log":    "<Cid> n\xe3o sei\n<Ana> !DUELO\n<Bia> !F\xdaRIA [12/12]\n",
		"odd.log":     "\n§§ nobody says this\n",
		"commands.in": "Ana>> !deck monsters save mine deck.txt\nAna>> !DECK save mine deck.txt encoding=windows-1252\n",
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	for _, c := range []struct{ call, input, want string }{
		{"deck --game monsters deck.txt", "", "line 2 is not UTF-8 text|deck --game monsters deck.txt --encoding windows-1252"},
		{"deck --game monsters --cards set.yaml deck.txt", "", "set.yaml: line 2|--encoding windows-1252"},
		{"deck --game monsters --cards set.yaml deck.txt --encoding windows-1252", "", "4 cards; not legal, with 1 problem"},
		{"deck --game monsters deck.txt --encoding ebcdic", "", "no encoding that I know"},
		{"check --config latin.yaml", "", "latin.yaml: line 2|check --config latin.yaml --encoding windows-1252"},
		{"check --config latin.yaml --encoding windows-1252", "", "is valid"},
		{"check --config plain.yaml", "", "set.yaml: line 2|under games.monsters:\n  encoding: windows-1252"},
		{"check --config named.yaml", "", "is valid"},
		{"play --lang en --db a.db", "script.txt", "Pong!|standard input: line 2|--encoding windows-1252"},
		{"play --lang en --db b.db --encoding windows-1252", "script.txt", "João challenges"},
		{"play --lang en --db c.db", "commands.in", "line 2 of that file|!DECK save mine deck.txt encoding=windows-1252|Dragão"},
		{"judge --lang en thai.log", "", "line 1 is not UTF-8 text|windows-874"},
		{"judge --lang en talk.log", "", "Ana × Bia|line 2 is not UTF-8 text, but no verdict depends on it|--encoding windows-1252"},
		{"judge --lang en move.log", "", "line 3 is not UTF-8 text"},
		{"judge --lang en odd.log", "", "line 2: “§§ nobody says this”"},
		{"judge --lang en thai.log --encoding windows-874", "", "สม"},
	} {
		command := exec.Command(binary, strings.Fields(c.call)...)
		command.Dir, command.Env = folder, append(os.Environ(), "LC_ALL=C")
		if c.input != "" {
			command.Stdin = strings.NewReader(readFile(t, filepath.Join(folder, c.input)))
		}
		said, _ := command.CombinedOutput()
		contains(t, c.call+": "+string(said), strings.Split(c.want, "|")...)
	}
}
