package cards

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"duelbot/games"
	"duelbot/games/internal/cardname"
	"duelbot/games/internal/decklist"
	"duelbot/games/internal/yamlfile"
)

// The limits of a set.
const (
	maxSetCards  = 5000
	maxSetDecks  = 50
	maxLanguages = 20
	// maxSteps bounds each list within a card.
	maxSteps = 12
	// maxWords bounds a value that is made of the format's own words.
	maxWords = 80
)

type node = yamlfile.Node

// setReader reads all the sets together, so that each can refer to any other.
type setReader struct {
	lib *Library
	// wholeNames and nameParts are checked once every card is known.
	wholeNames, nameParts []node
	tokens                []string
}

// addSets completes a library from sets and from all the cards that it has so far.
func (l *Library) addSets(sets []node, all map[uint32]*entry) error {
	r := &setReader{lib: l}
	names := map[string]bool{}
	for _, e := range all {
		names[e.key] = names[e.key] || e.original
	}
	for _, set := range sets {
		set.Allow("cards", "attach", "decks")
		for _, n := range set.Get("cards").Items(maxSetCards) {
			r.add(n, all, names)
		}
	}
	if err := firstFault(sets); err != nil {
		return err
	}
	l.index(all)
	for _, set := range sets {
		for _, n := range set.Get("attach").Items(maxSetCards) {
			r.attach(n, all)
		}
	}
	l.index(all)
	r.checkNames()
	for _, set := range sets {
		for _, n := range set.Get("decks").Items(maxSetDecks) {
			if set.Err() == nil {
				r.deck(n)
			}
		}
	}
	return firstFault(sets)
}

func firstFault(sets []node) error {
	for _, set := range sets {
		if err := set.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (r *setReader) add(n node, all map[uint32]*entry, names map[string]bool) {
	c := r.card(n)
	e := &entry{id: c.ID, name: c.Name, key: cardname.Key(c.Name), traits: c.Traits, written: c, original: true}
	if other := cmp.Or(all[c.ID], all[r.lib.artworks[c.ID]]); other != nil {
		n.Get("id").Fail(`%q has the id %d already; effects for an imported card go under "attach"`, other.name, c.ID)
	}
	n.Get("name").Require(e.key != "", "a name needs a letter or a digit")
	n.Get("name").Require(!names[e.key], "another card is named %q already", c.Name)
	all[e.id], names[e.key] = e, true
}

// attach gives an imported card its effects.
func (r *setReader) attach(n node, all map[uint32]*entry) {
	n.Allow(append([]string{"id", "text"}, behaviourKeys...)...)
	id := n.Need("id").ID()
	e := r.lib.byID(id)
	switch {
	case e == nil:
		n.Get("id").Fail("no card has the id %d; is its cards.cdb or JSON file among the card files?", id)
	case all[e.id].written != nil:
		n.Get("id").Fail("%q has its effects from a set already", e.name)
	default:
		c := r.lib.card(e)
		if text := n.Get("text"); text.Given() {
			c.Text = readText(text, c.Text["en"])
		}
		r.behaviour(n, c)
		amended := *e
		amended.written = c
		all[e.id] = &amended
	}
}

// checkNames catches a mistyped name, which would else just never fit a card.
func (r *setReader) checkNames() {
	for _, n := range r.wholeNames {
		name := n.Text(maxName)
		if e := r.lib.byName(name); n.Err() != nil || e != nil && e.name == name || slices.Contains(r.tokens, name) {
			continue
		}
		if nearest, found := cardname.Nearest(name, r.lib.names, entryKey); found {
			n.Fail("no card is named exactly %q; did you mean %q?", name, nearest.name)
		}
		n.Fail("no card is named %q", name)
	}
	for _, n := range r.nameParts {
		part := n.Text(maxName)
		inToken := slices.ContainsFunc(r.tokens, func(name string) bool { return strings.Contains(name, part) })
		n.Require(inToken || r.lib.anyNameHas(part), "no card has %q in its name; letter case matters", part)
	}
}

// readText reads a text in English, or texts by language over an English one.
func readText(n node, english string) map[string]string {
	if !n.Given() {
		return nil
	}
	if !n.IsMapping() {
		return map[string]string{"en": n.Text(maxText)}
	}
	text := map[string]string{"en": english}
	keys := n.Keys()
	n.Require(len(keys) <= maxLanguages, "a text may be in %d languages at most", maxLanguages)
	for _, key := range keys[:min(len(keys), maxLanguages)] {
		written := key.Text(maxWords)
		tag, err := language.Parse(written)
		key.Require(err == nil, "%q is not a language tag such as en, pt-BR or th", written)
		text[tag.String()] = n.Get(written).Text(maxText)
	}
	n.Require(text["en"] != "", `"en" is missing here; other languages fall back on it`)
	return text
}

var deckName = regexp.MustCompile(`^[\pL\pM\d]+$`)

func (r *setReader) deck(n node) {
	l := r.lib
	n.Allow("name", "summary", "main", "extra", "side")
	named := games.NamedDeck{Name: games.Fold(n.Need("name").Text(20))}
	n.Get("name").Require(deckName.MatchString(named.Name), "a deck's name is one word of letters and digits")
	taken := slices.ContainsFunc(l.decks, func(other games.NamedDeck) bool { return other.Name == named.Name })
	n.Get("name").Require(!taken, "another deck is named %q already", named.Name)

	d := &deck{lib: l}
	n.Need("main")
	for part, key := range pileWords {
		for _, line := range n.Get(key).Items(decklist.MaxEntries) {
			d.addWritten(line, pile(part))
		}
	}
	// A ban list comes and goes, and should not keep the bot from starting.
	for _, problem := range d.problems(nil) {
		n.Fail("the deck %q is not legal: %s", named.Name, strings.TrimSpace(problem.Kind+" "+problem.Card))
	}
	named.List, named.Summary = d.list(), d.sizes()
	if summary := readText(n.Get("summary"), ""); summary != nil {
		named.Summary = games.Translated(summary)
	}
	l.decks = append(l.decks, named)
}

// addWritten adds a line of a set's deck, which must name its card in full.
func (d *deck) addWritten(line node, to pile) {
	entries, err := d.lib.format().Read(line.Text(2 * maxName))
	if err != nil || len(entries) != 1 || entries[0].Count < 0 {
		line.Fail(`write a number of copies and a card's name or id, as in "3 Anvil Squire"`)
		return
	}
	e := d.lib.exactly(entries[0].Name)
	if e == nil {
		line.Fail("no card has the name or id %q", entries[0].Name)
		return
	}
	line.Require(d.add(slot{card: e, pile: to, count: entries[0].Count}), "the deck has too many cards")
}
