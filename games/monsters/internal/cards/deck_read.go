package cards

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"duelbot/games"
	"duelbot/games/internal/cardname"
	"duelbot/games/internal/decklist"
)

// sections are the headings of typed lists, in English, Portuguese and Thai.
var sections = func() map[string]pile {
	all := map[string]pile{}
	for p, words := range [...][]string{
		mainPile: {
			"main", "deck", "monster", "monsters", "spell", "spells", "trap", "traps",
			"principal", "monstro", "monstros", "magia", "magias", "mágicas", "armadilha", "armadilhas",
			"เด็ค", "เด็คหลัก", "มอนสเตอร์", "เวทมนตร์", "กับดัก",
		},
		extraPile: {"extra", "fusion", "fusions", "synchro", "synchros", "adicional", "fusão", "fusões", "sincro", "เอ็กซ์ตร้าเด็ค", "เอ็กซ์ตร้า"},
		sidePile:  {"side", "sideboard", "auxiliar", "lateral", "reserva", "ไซด์เด็ค", "ไซด์", "เด็คสำรอง"},
	} {
		for _, word := range words {
			for _, heading := range []string{word, word + " deck", word + "deck", word + " cards", "deck " + word, "baralho " + word} {
				all[cardname.Key(heading)] = pile(p)
			}
		}
	}
	return all
}()

// countedID is never taken for a name, whatever a card is called.
var countedID = regexp.MustCompile(`^\d+x? #\d+$`)

func (l *Library) format() decklist.Format[pile] {
	return decklist.Format[pile]{Sections: sections, Known: func(name string) bool {
		return l.exactly(name) != nil && !countedID.MatchString(name)
	}}
}

// ReadDeck reads and checks a .ydk file, a ydke:// link or a typed list. Its error
// is [games.ErrUnfinished] or a secret [games.Refusal].
func (l *Library) ReadDeck(text string) (games.Deck, error) {
	d, err := l.read(text)
	if err != nil {
		return games.Deck{}, err
	}
	return games.Deck{
		List: d.list(), Main: d.size(mainPile), Extra: d.size(extraPile), Side: d.size(sidePile),
		Contents: d.contents(), Problems: d.problems(l.bans),
	}, nil
}

func (l *Library) read(text string) (*deck, error) {
	d := &deck{lib: l}
	lines, err := decklist.Lines(text)
	switch {
	case err != nil:
	case !slices.ContainsFunc(lines, func(line string) bool { return line != "" }):
		err = refuse("empty", nil)
	case slices.ContainsFunc(lines, linkStart.MatchString):
		err = d.readLink(lines)
	case isYDK(lines):
		err = d.readYDK(lines)
	default:
		err = d.readTyped(text)
	}
	if fault, ok := errors.AsType[*decklist.Error](err); ok {
		err = refuse(string(fault.Fault), games.Args{"Line": games.Number(fault.Line)})
	}
	return d, err
}

// refuse is secret, since a deck's cards are.
func refuse(id string, args games.Args) error {
	return games.Refusal{Phrase: say("refused."+id, args), Secret: true}
}

func (d *deck) readTyped(text string) error {
	entries, err := d.lib.format().Read(text)
	if err != nil {
		return err
	}
	// Any words could be the names of unknown cards, so a list must show more than that.
	plausible := len(entries) == 0
	for _, e := range entries {
		s := d.resolve(e.Name, e.Count < 0)
		s.pile, s.count = e.Section, max(e.Count, -e.Count)
		plausible = plausible || e.Counted || s.card != nil || s.unknown[0] == '#'
		switch {
		case e.Count > 0 && !d.add(s):
			return &decklist.Error{Line: e.Line, Fault: decklist.TooLong}
		case e.Count < 0 && !d.remove(s):
			return refuse("not_in_deck", games.Args{"Line": games.Number(e.Line), "Name": games.Text(s.name())})
		}
	}
	if !plausible {
		return &decklist.Error{Line: entries[0].Line, Fault: decklist.Unreadable}
	}
	return nil
}

// resolve finds the card that a line names. One that is to be taken away need
// only be told from the deck's other cards.
func (d *deck) resolve(name string, held bool) slot {
	if e := d.lib.exactly(name); e != nil {
		return slot{card: e}
	}
	if held {
		found := cardname.Best(name, d.slots, func(s slot) string { return cardname.Key(s.name()) })
		if found = slices.CompactFunc(found, slot.sameCard); len(found) == 1 {
			return slot{card: found[0].card, unknown: found[0].unknown}
		}
	}
	if id, isID := readID(name); isID {
		return d.lib.slotOf(id)
	}
	if found := d.lib.search(name); len(found) == 1 {
		return slot{card: found[0]}
	}
	return slot{unknown: name}
}

func (l *Library) slotOf(id uint32) slot {
	if e := l.byID(id); e != nil {
		return slot{card: e}
	}
	return slot{unknown: "#" + strconv.FormatUint(uint64(id), 10)}
}

// addID adds one copy from a line of a file or a link.
func (d *deck) addID(id uint32, to pile, line int) error {
	s := d.lib.slotOf(id)
	if s.pile, s.count = to, 1; !d.add(s) {
		return &decklist.Error{Line: line, Fault: decklist.TooLong}
	}
	return nil
}
