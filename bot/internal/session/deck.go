package session

import (
	"cmp"
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/games"
)

// deckAction is a word after the deck command. The arguments that it finds start with a deck's name.
type deckAction struct {
	games.Verb
	run func(*request, deckBox) error
}

func deckActions() []deckAction {
	return []deckAction{
		{games.Verb{English: "list", Portuguese: "listar"}, (*request).listDecks},
		{games.Verb{English: "use", Portuguese: "usar", Aliases: []string{"choose", "escolher"}}, (*request).useDeck},
		{games.Verb{English: "show", Portuguese: "ver", Aliases: []string{"mostrar"}}, (*request).showDeck},
		{games.Verb{English: "save", Portuguese: "salvar"}, (*request).saveDeck},
		{games.Verb{English: "add", Portuguese: "adicionar"}, (*request).addToDeck},
		{games.Verb{English: "remove", Portuguese: "tirar", Aliases: []string{"take", "remover"}}, (*request).takeFromDeck},
		{games.Verb{English: "delete", Portuguese: "apagar"}, (*request).deleteDeck},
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

// deck manages the sender's decks. All that it says of them is said in private.
func (r *request) deck() error {
	if _, isAction := findDeckAction(r.args); !isAction && r.continuesDeck(r.args) {
		return r.continueDeck(r.args)
	}
	r.dropUnfinishedDeck()
	r.keepLineBreaks()
	game, err := r.cardGame(r.takeTitle())
	if err != nil {
		return err
	}
	box, err := r.openDeckBox(game, r.From)
	if err != nil {
		return err
	}
	word, rest, _ := strings.Cut(r.args, " ")
	switch action, found := findDeckAction(word); {
	case found:
		r.args = rest
		return action.run(r, box)
	case r.Attachment != nil:
		return r.saveDeck(box)
	case word == "":
		return r.listDecks(box)
	case rest != "":
		return r.usage()
	}
	return r.useDeck(box)
}

// keepLineBreaks reads the arguments again from a message of several lines, such as
// a pasted list, with the separator that stands for a line break in chat.
func (r *request) keepLineBreaks() {
	if !strings.Contains(r.Text, "\n") {
		return
	}
	text := chat.Clean(strings.ReplaceAll(strings.TrimSpace(r.Text), "\n", " ; "))
	text, _ = games.CutPrefix(text, r.inForce.Prefix)
	_, r.args = command.Split(text)
}

// takeDeckName removes the first argument, and folds it.
func (r *request) takeDeckName() string {
	end := strings.IndexAny(r.args+" ", " ;")
	name := r.args[:end]
	r.args = strings.TrimLeft(r.args[end:], " ;")
	return games.Fold(strings.TrimRight(name, ":,"))
}

func (r *request) listDecks(box deckBox) error {
	var own, builtIn []games.Value
	for _, deck := range box.Decks {
		own = append(own, games.Text(deck.Name))
	}
	for _, deck := range box.decked.BuiltInDecks() {
		builtIn = append(builtIn, phrase("deck.entry", games.Args{"Name": games.Text(deck.Name), "Summary": deck.Summary}))
	}
	mine, chosen := phrase("deck.none", nil), phrase("deck.unchosen", nil)
	if own != nil {
		mine = phrase("deck.own", games.Args{"Decks": games.List(own)})
	}
	if _, found := box.find(box.Chosen); found {
		chosen = phrase("deck.chosen", games.Args{"Name": games.Text(box.Chosen)})
	}
	r.tell(nil, r.From, chat.Answer, phrase("deck.built_in", games.Args{"Game": box.game.Title().Summary, "Decks": games.Parts(builtIn...)}))
	r.tell(nil, r.From, chat.Answer, games.Words(mine, chosen, phrase("deck.hint", nil)))
	return nil
}

func (r *request) useDeck(box deckBox) error {
	deck, err := box.need(r.takeDeckName())
	if err != nil {
		return err
	}
	read, err := box.dealer.ReadDeck(deck.List)
	if err != nil {
		return confidential(r.fromGame(err))
	}
	if err := r.store.ChooseDeck(box.owner, deck.Name); err != nil {
		return err
	}
	r.tellDeck(deck.Name, read, phrase("deck.chosen", games.Args{"Name": games.Text(deck.Name)}))
	return r.reseat(box, deck, true)
}

func (r *request) showDeck(box deckBox) error {
	deck, err := box.need(cmp.Or(r.takeDeckName(), box.Chosen))
	if err != nil {
		return err
	}
	read, err := box.dealer.ReadDeck(deck.List)
	if err != nil {
		return confidential(r.fromGame(err))
	}
	r.tellDeck(deck.Name, read)
	for _, line := range read.Contents {
		r.tell(nil, r.From, chat.Answer, line)
	}
	return nil
}

func (r *request) deleteDeck(box deckBox) error {
	deck, err := box.need(r.takeDeckName())
	if err != nil {
		return err
	}
	if !deck.Own {
		return refuse("built_in_deck", games.Args{"Name": games.Text(deck.Name)})
	}
	if err := r.store.DeleteDeck(box.owner, deck.Name); err != nil {
		return err
	}
	r.tell(nil, r.From, chat.Answer, phrase("deck.deleted", games.Args{"Name": games.Text(deck.Name)}))
	return nil
}

// card describes a card. Asked in the channel, it answers there.
func (r *request) card() error {
	var (
		named  games.Game
		titled bool
	)
	// A card may be called what a game is.
	if strings.Contains(r.args, " ") {
		named, titled = r.takeTitle()
	}
	game, err := r.cardGame(named, titled)
	if err != nil {
		return err
	}
	if r.args == "" {
		return r.usage()
	}
	description, err := game.(games.Decked).DescribeCard(r.args)
	if err == nil {
		r.say(nil, chat.Aside, description)
	}
	return r.fromGame(err)
}
