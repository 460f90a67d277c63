//go:build unix

package bot_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// kingsConfig admits a deck of two cards, and leaves an empty castle as the only end.
func kingsConfig(t *testing.T) string {
	set, err := filepath.Abs("testdata/tripwire.yaml")
	must(t, err)
	return fmt.Sprintf("games: {kings: {cards: %q, max_copies: 15, turn_cap: 99}}\n", set)
}

// kingsDuel plays Kings from what the bot offers, so that it holds for any seed and
// any tuning of the cards. BoS has a built-in deck, and DAT one typed in chat.
type kingsDuel struct {
	*cardDuel
	// did holds what each player has done, as in "BoS attack", with how many public
	// messages there were before the first time.
	did map[string]int
}

var (
	// kingsState gives who is awaited and for what, or else the seed of a duel that is over.
	kingsState = regexp.MustCompile(`\[\d+/\d+\] castle, \d+/\d+ wall(?:(?: · ⚠[^·]+)* · (\w+) to \W?(?:play )?(move|attack|end|pick)|.*The seed was (\w{64}))`)
	// kingsReply is also the hint that answers an attack with several targets.
	kingsReply  = regexp.MustCompile(kingsState.String() + `|For example, \W(attack u\d \w+)`)
	lowCastle   = regexp.MustCompile(`\[(?:[1-5]/[1-9]\d*|[1-9]\d*/[1-5])\] castle, \d+/\d+ wall · .`)
	handAddress = regexp.MustCompile(`h\d+`)
	cardCost    = regexp.MustCompile(`Take|Regain`)
)

// afterMark skips the private lines that came unasked, up to the answer to "grave".
const afterMark = `DAT's discard pile`

// play goes from DAT's deck to the seed. It calls checkBoard once, with a counter set.
func (d *kingsDuel) play(checkBoard func()) {
	d.did = map[string]int{}
	d.whisper("DAT", "deck kings save mine king: Sentry King; 15 Footman; 14 Tripwire")
	d.expect("DAT", "not legal.*has 29 cards")
	d.whisper("DAT", "deck add mine 1 Tripwire; support 1 Almanac; support 1 Sapper; support 1 Trebuchet")
	d.expect("DAT", `30 cards, 3 support; legal`)
	d.say("BoS", "！用語 復活")
	d.expect(everyone, `Revive.*discard pile`)

	d.say("BoS", "!DUEL kings deck=blaze")
	d.expect(everyone, `Kings \[30/30\] castle`)
	d.say("DAT", "!JOIN")
	start := d.expect(everyone, `BoS plays blaze, DAT plays their own deck.*SHA-256: (\w{64}).*?`+kingsState.String())
	hash, state := start[1], start[1:]
	for state[3] == "" {
		if d.has("DAT set") && !d.has("DAT board") {
			d.note("DAT", "board")
			checkBoard()
		}
		who := state[1]
		if state[2] == "pick" {
			d.say(who, "!pick 1")
		} else {
			d.move(who)
		}
		if state = d.await(everyone, kingsReply); state[4] != "" {
			d.say(who, "!"+state[4])
			state = d.await(everyone, kingsState)
		}
	}

	capture(d.t, `(\[0/\d+|/0)\] castle.* wins: \w+'s castle has run out`, state[0])
	checkSeed(d.t, state[3], hash)
	for _, deed := range []string{"BoS play", "BoS attack", "DAT play", "DAT set", "DAT attack", "DAT board"} {
		if !d.has(deed) {
			d.t.Errorf("the duel had no %s", deed)
		}
	}
	contains(d.t, strings.Join(d.public, " "), "DAT counters with Tripwire")
	// One blow can take a castle from above the warning's mark to nothing.
	for _, line := range lowCastle.FindAllString(strings.Join(d.public, " "), -1) {
		contains(d.t, line, "⚠")
	}
	if early := d.public[:d.did["BoS attack"]]; slices.ContainsFunc(early, func(message string) bool { return strings.Contains(message, "Tripwire") }) {
		d.t.Errorf("the counter was named before it fired: %q", early)
	}
}

func (d *kingsDuel) has(deed string) bool {
	_, done := d.did[deed]
	return done
}

func (d *kingsDuel) note(who, verb string) {
	if !d.has(who + " " + verb) {
		d.did[who+" "+verb] = len(d.public)
	}
}

func (d *kingsDuel) move(who string) {
	d.whisper(who, "grave; options")
	can := d.expect(who, afterMark+`.*?You can (.*?)[!/]end`)[1]
	offered := func(verb string) string {
		_, rest, _ := strings.Cut(strings.ReplaceAll(can, "/", "!"), "!"+verb+" ")
		list, _, _ := strings.Cut(rest, "·")
		return list
	}
	do := func(verb, with string) {
		d.note(who, verb)
		d.say(who, "!"+verb+" "+with)
	}

	if who == "DAT" && offered("set") != "" {
		d.note(who, "set")
		d.whisper(who, "set Tripwire")
		return
	}
	for _, card := range handAddress.FindAllString(offered("play"), -1) {
		if !d.asksForCards(who, card) {
			do("play", card)
			return
		}
	}
	if attackers := offered("attack"); attackers != "" && d.mayAttack(who) {
		do("attack", attackers[:len("u1")])
		return
	}
	d.say(who, "!end")
}

// asksForCards reports whether a card's cost may need a choice, which the options leave out.
func (d *kingsDuel) asksForCards(who, card string) bool {
	d.whisper(who, "grave; read "+card+"; options")
	return cardCost.MatchString(d.expect(who, afterMark+`(.*?)You can .*?[!/]end`)[1])
}

// mayAttack holds the battle back until the counter is set, and then gives each
// side its attack before either can win.
func (d *kingsDuel) mayAttack(who string) bool {
	if who == "DAT" {
		return d.has("BoS attack")
	}
	return d.has("DAT set") && (!d.has("BoS attack") || d.has("DAT attack"))
}

func TestAWholeDuelOfKingsOnIRC(t *testing.T) {
	t.Parallel()
	d := &kingsDuel{cardDuel: duelOnIRC(t, kingsConfig(t))}
	d.play(func() {
		d.checkBoardOnIRC(`BoS \(Ignis.*castle \d+, wall.*DAT \(Sentry King\).* s1 a counter \(cost 1\) DAT (u\d|has no units)`)
	})
}

func TestAWholeDuelOfKingsOnDiscord(t *testing.T) {
	t.Parallel()
	d := &kingsDuel{cardDuel: duelOnDiscord(t, newGuild(t, "en-US"), kingsConfig(t))}
	d.play(func() {
		d.checkBoardOnDiscord(`BoS \(Ignis.*castle \d+, wall.*DAT \(Sentry King\).*s1 a counter \(cost 1\)`)
	})
}
