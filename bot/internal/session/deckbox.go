package session

import (
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// maxProblemsShown keeps a deck of unknown cards from flooding its owner.
const maxProblemsShown = 12

// deckBox is the decks that one player can use in one game.
type deckBox struct {
	store.DeckBox
	owner  store.DeckOwner
	game   games.Game
	decked games.Decked
	dealer games.Dealer
}

// cardGame is the game with decks that a command is about: the one that it named, or
// else the table's, or else the channel's, or else the first.
func (t *table) cardGame(named games.Game, titled bool) (games.Game, error) {
	current, _ := t.gameOr(named, titled)
	game, found := t.commands.Decked(current.Name(), t.inForce.Game)
	if !found || titled && game.Name() != named.Name() {
		return nil, refuse("no_cards", games.Args{"Game": current.Title().Summary})
	}
	return game, nil
}

// openDeckBox is for a game that is [games.Decked].
func (t *table) openDeckBox(game games.Game, user chat.User) (deckBox, error) {
	box := deckBox{
		owner: store.DeckOwner{Network: t.channel.Network, Game: game.Name(), Player: user.ID},
		game:  game, decked: game.(games.Decked), dealer: t.rulesOf(game).(games.Dealer),
	}
	var err error
	box.DeckBox, err = t.store.DeckBox(box.owner)
	return box, err
}

// find looks for a deck by its folded name, among the player's own first.
func (b deckBox) find(name string) (store.SeatDeck, bool) {
	if i := slices.IndexFunc(b.Decks, func(d store.Deck) bool { return d.Name == name }); i >= 0 {
		return store.SeatDeck{Name: name, Own: true, List: b.Decks[i].List}, true
	}
	for _, deck := range b.decked.BuiltInDecks() {
		if deck.Name == name {
			return store.SeatDeck{Name: name, List: deck.List}, true
		}
	}
	return store.SeatDeck{}, false
}

// need is find, with a refusal that keeps the names of the player's own decks secret.
func (b deckBox) need(name string) (store.SeatDeck, error) {
	deck, found := b.find(name)
	if !found {
		var builtIn games.List
		for _, each := range b.decked.BuiltInDecks() {
			builtIn = append(builtIn, games.Text(each.Name))
		}
		return deck, refuse("no_such_deck", games.Args{"Decks": builtIn})
	}
	return deck, nil
}

func (b deckBox) names() (names []string) {
	for _, deck := range b.Decks {
		names = append(names, deck.Name)
	}
	for _, deck := range b.decked.BuiltInDecks() {
		names = append(names, deck.Name)
	}
	return names
}

// tellDeck sums a deck up for its owner, and names its problems.
func (r *request) tellDeck(name string, deck games.Deck, more ...games.Value) {
	r.tell(nil, r.From, chat.Answer, games.Words(append([]games.Value{lang.DeckSummary(name, deck)}, more...)...))
	if len(deck.Problems) == 0 {
		return
	}
	var problems []games.Value
	for _, problem := range deck.Problems[:min(len(deck.Problems), maxProblemsShown)] {
		problems = append(problems, problem.Why)
	}
	if rest := len(deck.Problems) - len(problems); rest > 0 {
		problems = append(problems, phrase("deck.more_problems", games.Args{"More": games.Number(rest)}))
	}
	r.tell(nil, r.From, chat.Answer, phrase("deck.problems", games.Args{"Problems": games.Parts(problems...)}))
}
