package session

import (
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/games"
)

// deckAction is a word after the deck command. The arguments that it finds start with a deck's name.
type deckAction struct {
	games.Verb
	run func(*request, deckShelf) error
}

func deckActions() []deckAction {
	return []deckAction{
		{games.Verb{English: "list", Portuguese: "listar", Aliases: []string{"一覧"}}, (*request).listDecks},
		{games.Verb{English: "use", Portuguese: "usar", Aliases: []string{"choose", "escolher", "使用", "選択"}}, (*request).useDeck},
		{games.Verb{English: "show", Portuguese: "ver", Aliases: []string{"mostrar", "表示"}}, (*request).showDeck},
		{games.Verb{English: "save", Portuguese: "salvar", Aliases: []string{"保存"}}, (*request).saveDeck},
		{games.Verb{English: "add", Portuguese: "adicionar", Aliases: []string{"追加"}}, (*request).addToDeck},
		{games.Verb{English: "remove", Portuguese: "tirar", Aliases: []string{"take", "remover", "除去", "抜く"}}, (*request).takeFromDeck},
		{games.Verb{English: "delete", Portuguese: "apagar", Aliases: []string{"削除"}}, (*request).deleteDeck},
	}
}

func findDeckAction(word string) (deckAction, bool) {
	for _, action := range deckActions() {
		if slices.Contains(action.Names(), games.Fold(word)) {
			return action, true
		}
	}
	return deckAction{}, false
}

func isDeckAction(word string) bool {
	_, found := findDeckAction(word)
	return found
}

// deck manages the sender's decks. All that it says of them is said in private.
func (r *request) deck() error {
	if err := r.needOwnProfile(); err != nil {
		return err
	}
	if !isDeckAction(r.args) && r.continuesDeck(r.args) {
		return r.continueDeck(r.args)
	}
	r.dropUnfinishedDeck()
	r.keepLineBreaks()
	named, titled := r.takeTitle()
	shelf, err := r.openShelf(r.From, named, titled)
	if err != nil {
		return err
	}
	spaced := r.args
	if _, isDeck := shelf.holding(games.Fold(spaced)); !isDeck {
		spaced = command.Detach(spaced, isDeckAction)
	}
	word, rest, _ := strings.Cut(spaced, " ")
	switch action, found := findDeckAction(word); {
	case found:
		r.args = rest
		return action.run(r, shelf)
	case r.Attachment != nil:
		return r.saveDeck(shelf)
	case word == "":
		return r.listDecks(shelf)
	case rest != "":
		return r.usage()
	}
	return r.useDeck(shelf)
}

// keepLineBreaks reads the arguments again from a message of several lines, such as
// a pasted list, with the separator that stands for a line break in chat.
func (r *request) keepLineBreaks() {
	if !strings.Contains(r.Text, "\n") {
		return
	}
	text, _ := r.cutPrefix(oneLine(r.Text))
	r.identify(text, true)
}

func oneLine(text string) string {
	return chat.Clean(strings.ReplaceAll(strings.TrimSpace(text), "\n", " ; "))
}

// takeDeckName removes the first argument, and folds it.
func (r *request) takeDeckName() string {
	end := strings.IndexAny(r.args+" ", " ;")
	name := r.args[:end]
	r.args = strings.TrimLeft(r.args[end:], " ;")
	return games.Fold(strings.TrimRight(name, ":,"))
}

func (r *request) listDecks(shelf deckShelf) error {
	shelf = shelf[:r.atHand(shelf[0].game, len(shelf))]
	for i, box := range shelf {
		builtIn, own := box.describe()
		if i == len(shelf)-1 {
			own = games.Words(own, phrase("deck.hint", nil))
		}
		r.tell(nil, r.From, chat.Answer, builtIn)
		r.tell(nil, r.From, chat.Answer, own)
	}
	return nil
}

// describe lists the game's decks, and the player's.
func (b deckBox) describe() (theirs, players games.Value) {
	var own, builtIn []games.Value
	for _, deck := range b.Decks {
		own = append(own, games.Text(deck.Name))
	}
	for _, deck := range b.decked.BuiltInDecks() {
		builtIn = append(builtIn, phrase("deck.entry", games.Args{"Name": games.Text(deck.Name), "Summary": deck.Summary}))
	}
	mine, chosen := phrase("deck.none", nil), phrase("deck.unchosen", nil)
	if own != nil {
		mine = phrase("deck.own", games.Args{"Decks": games.List(own)})
	}
	if _, found := b.find(b.Chosen); found {
		chosen = phrase("deck.chosen", games.Args{"Name": games.Text(b.Chosen)})
	}
	return phrase("deck.built_in", games.Args{"Game": b.game.Title().Summary, "Decks": games.Parts(builtIn...)}), games.Words(mine, chosen)
}

func (r *request) useDeck(shelf deckShelf) error {
	box, deck, err := shelf.need(r.takeDeckName())
	if err != nil {
		return err
	}
	read, err := box.dealer.ReadDeck(deck.List)
	if err != nil {
		return confidential(r.fromGame(err))
	}
	if err := r.claimProfile(); err != nil {
		return err
	}
	if err := r.store.ChooseDeck(box.owner, deck.Name); err != nil {
		return err
	}
	r.tellDeck(box.game, deck.Name, read, phrase("deck.chosen", games.Args{"Name": games.Text(deck.Name)}))
	return r.reseat(box, deck, true)
}

func (r *request) showDeck(shelf deckShelf) error {
	name := r.takeDeckName()
	if i := slices.IndexFunc(shelf, func(b deckBox) bool { return b.Chosen != "" }); name == "" && i >= 0 {
		name, shelf = shelf[i].Chosen, shelf.preferring(i)
	}
	if name == "" {
		return confidential(refuse("no_chosen_deck", nil))
	}
	box, deck, err := shelf.need(name)
	if err != nil {
		return err
	}
	read, err := box.dealer.ReadDeck(deck.List)
	if err != nil {
		return confidential(r.fromGame(err))
	}
	r.tellDeck(box.game, deck.Name, read)
	for _, line := range read.Contents {
		r.tell(nil, r.From, chat.Answer, line)
	}
	return nil
}

func (r *request) deleteDeck(shelf deckShelf) error {
	box, deck, err := shelf.need(r.takeDeckName())
	switch {
	case err != nil:
		return err
	case !deck.Own:
		return refuse("built_in_deck", games.Args{"Name": games.Text(deck.Name)})
	case r.args != "":
		// "!DECK delete mine 2 Card" is about the cards.
		return confidential(refuse("delete_whole", games.Args{"Name": games.Text(deck.Name)}))
	}
	if err := r.store.DeleteDeck(box.owner, deck.Name); err != nil {
		return err
	}
	r.tell(nil, r.From, chat.Answer, phrase("deck.deleted", games.Args{"Name": games.Text(deck.Name)}))
	return nil
}
