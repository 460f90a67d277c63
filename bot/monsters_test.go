//go:build unix

package bot_test

import (
	"encoding/base64"
	wire "encoding/binary"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/internal/chat/discord/discordtest"
	"duelbot/games"
	"duelbot/games/monsters"
)

// groveYDK returns the Main, Extra and Side Deck of a copy of a built-in deck, as lines of "id name".
func groveYDK(t *testing.T) (piles [][]string) {
	text, err := os.ReadFile("testdata/grove.ydk")
	must(t, err)
	for line := range strings.Lines(string(text)) {
		if line[0] == '#' || line[0] == '!' {
			piles = append(piles, nil)
		} else {
			piles[len(piles)-1] = append(piles[len(piles)-1], strings.TrimSpace(line))
		}
	}
	return piles
}

func groveLink(t *testing.T) string {
	link := "ydke://"
	for _, pile := range groveYDK(t) {
		var ids []byte
		for _, line := range pile {
			ids = wire.LittleEndian.AppendUint32(ids, uint32(number(t, strings.Fields(line)[0])))
		}
		link += base64.StdEncoding.EncodeToString(ids) + "!"
	}
	return link
}

// monstersDuel plays Duel Monsters from what the bot says, since the seed is random
// under "serve". BoS summons and attacks. DAT Sets one card and lets it all happen.
type monstersDuel struct {
	*cardDuel
	// shownAfter is how many public messages there were when a card was first played face-up.
	shownAfter map[string]int
	// held is the cards of this turn's hand that are still there, as matches of [handCard].
	held         [][]string
	set, offered bool
}

var (
	handCard = regexp.MustCompile(`\b(h\d+) ([\w ]+) \(([^)]+)\)`)
	// stateLine gives who is awaited and for what, or else the seed of a duel that is over.
	stateLine = regexp.MustCompile(`\[\d+/\d+\](?: · [\w ]+ · (\w+) (to move|to .discard|may .*pass)|.*The seed was (\w{64}))`)
	// advice is the last hand, and the options that were asked for after it.
	advice = regexp.MustCompile(`.*Hand: (.*)You can (.*)[!/]end`)
)

// play goes from the challenge to the seed. It calls checkBoard once, with a
// monster and a Set card on the field.
func (d *monstersDuel) play(checkBoard func()) {
	d.shownAfter = map[string]int{}
	d.say("BoS", "!DUEL monsters deck=forge")
	d.expect(everyone, `Duel Monsters \[8000/8000\]`)
	d.say("DAT", "!JOIN")
	start := d.expect(everyone, `BoS plays forge, DAT plays their own deck.*SHA-256: (\w{64}).*?`+stateLine.String())
	hash, state := start[1], start[1:]
	for ; state[3] == ""; state = d.await(everyone, stateLine) {
		switch who, awaited := state[1], state[2]; {
		case awaited == "to move":
			d.move(who)
		case strings.HasSuffix(awaited, "discard"):
			d.say(who, "!discard "+d.show(0))
		default:
			if !d.offered && who == "DAT" && strings.HasPrefix(awaited, "may respond") {
				d.offered = true
				checkBoard()
			}
			d.say(who, "!pass")
		}
	}

	contains(d.t, state[0], "/0]", "BoS wins: DAT has no Life Points left")
	checkSeed(d.t, state[3], hash)
	if !d.offered {
		d.t.Error("DAT was never asked to respond")
	}
	d.checkSecrecy()
}

func (d *monstersDuel) move(who string) {
	d.whisper(who, "hand; options")
	found := d.await(who, advice)
	d.held = handCard.FindAllStringSubmatch(found[1], -1)
	holding := func(kind string) int {
		return slices.IndexFunc(d.held, func(card []string) bool { return regexp.MustCompile(kind).MatchString(card[3]) })
	}
	small, backRow := holding(`^Lv[1-4] `), holding(`^(Normal|Continuous|Counter|Quick-Play) `)
	attacker := regexp.MustCompile(`attack (m\d)`).FindStringSubmatch(found[2])
	switch {
	case who == "DAT" && !d.set && backRow >= 0:
		d.set = true
		d.whisper(who, "set "+d.held[backRow][2])
	case who == "BoS" && small >= 0 && strings.Contains(found[2], "summon"):
		d.say(who, "!summon "+d.show(small))
	case who == "BoS" && attacker != nil && d.set:
		// Waiting for the Set makes sure of a response window.
		d.say(who, "!attack "+attacker[1])
	default:
		d.say(who, "!end")
	}
}

// show notes that a card of the hand is about to be seen, and returns its address.
func (d *monstersDuel) show(i int) string {
	card := d.held[i]
	if _, shown := d.shownAfter[card[2]]; !shown {
		d.shownAfter[card[2]] = len(d.public)
	}
	d.held = slices.Delete(d.held, i, i+1)
	return card[1]
}

func (d *monstersDuel) checkSecrecy() {
	for _, name := range monsters.New().(games.Decked).BuiltInCards() {
		first := slices.IndexFunc(d.public, func(message string) bool { return strings.Contains(message, name) })
		if after, shown := d.shownAfter[name]; first >= 0 && (!shown || first < after) {
			d.t.Errorf("%s was still hidden in %q", name, d.public[first])
		}
	}
}

func TestAWholeDuelOfMonstersOnIRC(t *testing.T) {
	t.Parallel()
	d := &monstersDuel{cardDuel: duelOnIRC(t, "")}

	link := groveLink(t)
	for _, part := range []string{"deck monsters save mine " + link[:100], link[100:200]} {
		d.whisper("DAT", part)
		d.expect("DAT", "cut short")
	}
	d.whisper("DAT", link[200:])
	d.expect("DAT", "40 cards, 5 extra, 5 side; legal")

	d.play(func() {
		d.checkBoardOnIRC(`BoS 8000 LP · m1 .*DAT hand .* s1 Set`)
	})
}

func TestAWholeDuelOfMonstersOnDiscord(t *testing.T) {
	t.Parallel()
	g := newGuild(t, "en-US")
	d := &monstersDuel{cardDuel: duelOnDiscord(t, g, "")}

	ydk, err := os.ReadFile("testdata/grove.ydk")
	must(t, err)
	g.Say(g.channel, g.people["DAT"], "!DECK monsters save mine", discordtest.File{Name: "grove.ydk", Content: string(ydk)})
	d.expect("DAT", "40 cards, 5 extra, 5 side; legal")

	d.play(func() {
		d.checkBoardOnDiscord(`BoS 8000 LP: m1 .*DAT 8000 LP: .*s1 Set`)
	})
}
