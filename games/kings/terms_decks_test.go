package kings

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/games"
)

// deckOf is a list with a king, and plain cards added to some others to make up
// the default sizes.
func deckOf(king, main, support string) string {
	castle, aside := splitList(main), splitList(support)
	for plain := range strings.FieldsSeq("Filler Pawn Squire Knight Mage Giant Dummy Imp Nymph Steam") {
		castle = append(castle, plain, plain, plain)
	}
	aside = append(aside, "Slash", "Bolt", "Needle")
	return fmt.Sprintf("King: %s\nSupport:\n%s\nMain:\n%s", king, strings.Join(aside[:3], "\n"), strings.Join(castle[:30], "\n"))
}

// wantProblems checks what ReadDeck finds, and that Pack admits only a deck with none.
func wantProblems(t *testing.T, r games.Rules, list string, want ...string) {
	t.Helper()
	read, err := r.(games.Dealer).ReadDeck(list)
	must(t, err)
	var got []string
	for _, problem := range read.Problems {
		checkWording(t, problem.Why)
		got = append(got, strings.TrimSpace(problem.Kind+" "+problem.Card))
	}
	if _, err := r.(games.Dealer).Pack(read.List); !slices.Equal(got, want) || (err == nil) != (len(want) == 0) {
		t.Errorf("the problems are %q and packing gives %v, want %q, for %q", got, err, want, read.List)
	}
}

func TestK42_KingLockBindsACardToItsKing(t *testing.T) {
	loyalist := unitCard("Loyalist", "N1", "sword 1/1", "キング：Prince")
	r := testRules(t, "", loyalist)
	wantProblems(t, r, deckOf("Prince", "Loyalist", "Loyalist"))
	wantProblems(t, r, deckOf("Regent", "Loyalist", ""), "king_lock Loyalist")
	wantProblems(t, r, deckOf("Regent", "", "Loyalist"), "king_lock Loyalist")

	for _, c := range []struct {
		mine, theirs half
		taken        string
	}{
		{half{king: "Regent"}, half{}, ""},
		{half{king: "Regent"}, half{evolved: true}, ""},
		{half{king: "Prince"}, half{}, "Loyalist"},
		{half{king: "Prince"}, half{evolved: true}, "Loyalist"},
		{half{king: "Prince", evolved: true}, half{}, "Loyalist"},
	} {
		c.mine.hand, c.theirs.king, c.theirs.units = "Charm", "Prince", "Loyalist"
		d := lay(t, scene{cards: invented{loyalist}, ann: c.mine, bob: c.theirs})
		d.ann("play Charm")
		d.want("u: " + c.taken)
	}
}

func TestK43_DeckLimitCapsTheCopies(t *testing.T) {
	r := testRules(t, "", unitCard("Rare", "N1", "sword 1/1", "制限：デッキ２枚"))
	wantProblems(t, r, deckOf("Regent", "Rare, Rare", ""))
	wantProblems(t, r, deckOf("Regent", "Rare, Rare, Rare", ""), "deck_limit Rare")
	wantProblems(t, r, deckOf("Regent", "Rare, Rare", "Rare"), "deck_limit Rare")
}

func TestK44_ElementLockNeedsEveryElement(t *testing.T) {
	r := testRules(t, "", unitCard("Carp", "N1", "sword 1/1", "限定：水"), unitCard("Geyser", "N1", "sword 1/1", "限定：火水"))
	wantProblems(t, r, deckOf("Duarch", "Carp, Geyser", ""))
	wantProblems(t, r, deckOf("Consul", "Carp, Geyser", ""), "element_lock Geyser")
	wantProblems(t, r, deckOf("Regent", "Carp", "Geyser"), "element_lock Carp", "element_lock Geyser")
}

func TestK46_SupportOnlyStaysOutOfTheCastle(t *testing.T) {
	r := testRules(t, "", unitCard("Aide", "N1", "sword 1/1", "サポート専用"))
	wantProblems(t, r, deckOf("Regent", "", "Aide"))
	wantProblems(t, r, deckOf("Regent", "Aide", ""), "support_only Aide")
}
