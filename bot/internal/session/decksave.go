package session

import (
	"errors"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/store"
	"duelbot/games"
	"duelbot/internal/textfile"
)

const (
	// maxDecks is how many a player may keep for one game.
	maxDecks = 25
	// maxDeckName is in characters.
	maxDeckName = 24
	// maxDeckText bounds a file, a link or a list, in bytes.
	maxDeckText = 32 << 10
	// unfinishedLife is how long the bot waits for the next part of a link.
	unfinishedLife = 5 * time.Minute
)

var (
	deckName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]*$`)
	// pathLike is a word that can be neither a link nor a list.
	pathLike = regexp.MustCompile(`^[^\s:;]*(/[^\s:;]*|\.\w{2,4})$`)
)

// unfinishedDeck is the start of a link that is too long for one line.
type unfinishedDeck struct {
	game       games.Game
	name, text string
}

// checkDeckName refuses a name under which the sender cannot save a deck.
func (r *request) checkDeckName(box deckBox, name string) error {
	_, isTitle := r.commands.Titled(name)
	switch existing, found := box.find(name); {
	case found && existing.Own:
	case found:
		return refuse("built_in_deck", games.Args{"Name": games.Text(name)})
	case isDeckAction(name) || isTitle || utf8.RuneCountInString(name) > maxDeckName || !deckName.MatchString(name):
		return refuse("deck_name", nil)
	case len(box.Decks) >= maxDecks:
		return refuse("too_many_decks", games.Args{"Max": games.Number(maxDecks)})
	}
	return nil
}

func (r *request) saveDeck(shelf deckShelf) error {
	encoding, err := r.takeEncoding()
	if err != nil {
		return err
	}
	name := r.takeDeckName()
	shelf, _ = shelf.holding(name)
	if err := r.checkDeckName(shelf[0], name); err != nil && (len(shelf) == 1 || r.args == "" && r.Attachment == nil) {
		return err
	}
	file := r.Attachment
	if attach := r.network.Attach; file == nil && attach != nil {
		var found bool
		if file, found = attach(r.args); !found && pathLike.MatchString(r.args) {
			return refuse("no_file", games.Args{"Path": games.Text(r.args)})
		}
	}
	if file != nil {
		return r.fetchDeck(shelf.games(), name, file, encoding)
	}
	if r.args == "" {
		return refuse("usage", games.Args{"Help": shelf[0].decked.DeckHelp()})
	}
	if box, original, err := shelf.need(games.Fold(r.args)); err == nil {
		return r.storeDeck(deckShelf{box}, name, original.List, true)
	}
	return r.storeDeck(shelf, name, r.typedList(), true)
}

// typedList is the list that the arguments hold. Lines below the command are taken as they were
// pasted, since the tabs and semicolons of a table are lost in the arguments.
func (r *request) typedList() string {
	_, below, _ := strings.Cut(strings.TrimSpace(r.Text), "\n")
	first, pasted := strings.CutSuffix(r.args, command.Narrow(oneLine(below)))
	if !pasted {
		below = ""
	}
	return strings.TrimSpace(strings.Join(append(listLines(first), string(textfile.Unpasted([]byte(below)))), "\n"))
}

// listLines splits a list that was typed on one line.
func listLines(text string) (lines []string) {
	for line := range strings.SplitSeq(text, ";") {
		// Discord's code fences come along with a pasted list.
		if line = strings.Trim(line, " `"); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (r *request) addToDeck(shelf deckShelf) error {
	return r.editDeck(shelf, func(line string) string { return line })
}

func (r *request) takeFromDeck(shelf deckShelf) error {
	return r.editDeck(shelf, func(line string) string {
		switch {
		case line[0] == '-':
			return line
		case unicode.IsDigit(rune(line[0])) && strings.Contains(line, " "):
			return "-" + line
		}
		return "-1 " + line
	})
}

// editDeck puts lines at the end of a deck's list, which may be a new one.
func (r *request) editDeck(shelf deckShelf, rewrite func(line string) string) error {
	name := r.takeDeckName()
	typed := listLines(r.args)
	if len(typed) == 0 {
		return r.usage()
	}
	box, deck, err := shelf.need(name)
	if err == nil {
		shelf = deckShelf{box}
	}
	text := strings.TrimSpace(deck.List)
	for _, line := range typed {
		text += "\n" + rewrite(line)
	}
	return r.storeDeck(shelf, name, strings.TrimSpace(text), false)
}

// storeDeck saves a deck, legal or not. A legal one becomes the chosen one. The text is either
// a new list, or the old one with changes.
func (r *request) storeDeck(shelf deckShelf, name, text string, isNew bool) error {
	if len(text) > maxDeckText {
		return deckTooLarge()
	}
	box := shelf.fitting(text)
	if err := r.checkDeckName(box, name); err != nil {
		return err
	}
	read, err := box.dealer.ReadDeck(text)
	switch {
	case errors.Is(err, games.ErrUnfinished):
		r.unfinished.put(r.playerKey(), unfinishedDeck{game: box.game, name: name, text: strings.TrimSpace(text)}, r.clock.Now(), unfinishedLife)
		r.tell(nil, r.From, chat.Answer, phrase("deck.unfinished", nil))
		return nil
	case err != nil:
		return confidential(r.fromGame(err))
	case len(read.List) > maxDeckText:
		return deckTooLarge()
	case isNew && box.wouldLose(name, read):
		return confidential(refuse("replace_deck", games.Args{"Name": games.Text(name)}))
	}
	legal := len(read.Problems) == 0
	if err := r.claimProfile(); err != nil {
		return err
	}
	if err := r.store.SaveDeck(box.owner, store.Deck{Name: name, List: read.List}, legal); err != nil {
		return err
	}
	saved := phrase("deck.saved_illegal", nil)
	if legal {
		saved.ID = "deck.saved"
	}
	r.tellDeck(box.game, name, read, saved)
	return r.reseat(box, store.SeatDeck{Name: name, Own: true, List: read.List}, legal)
}

// wouldLose reports whether a list is so much less than the saved deck of that name, that it is
// more likely cards to add, or no list at all.
func (b deckBox) wouldLose(name string, list games.Deck) bool {
	saved, found := b.find(name)
	if !found || len(list.Problems) == 0 {
		return false
	}
	old, err := b.dealer.ReadDeck(saved.List)
	return err == nil && 2*list.Main < old.Main
}

func deckTooLarge() error {
	return refuse("deck_too_large", games.Args{"Max": games.Number(maxDeckText >> 10)})
}

// finishDeck saves a deck whose text has come later than its name.
func (r *request) finishDeck(among []games.Game, name, text string) error {
	shelf, err := r.openBoxes(r.From, among)
	if err != nil {
		return err
	}
	return r.storeDeck(shelf, name, text, true)
}

// playerKey goes by the mask where there is no account, since a nick can pass to someone else.
func (r *request) playerKey() playerKey {
	if r.From.Proof != chat.Verified {
		return playerKey{scope: r.Channel.Network, id: r.From.Mask}
	}
	return playerKey{scope: r.Channel.Network, id: r.From.ID}
}

// continuesDeck reports whether a text is the next part of the sender's link: one
// word that is no command, though it may start with the prefix.
func (r *request) continuesDeck(text string) bool {
	if _, _, waiting := r.unfinished.get(r.playerKey(), r.clock.Now()); !waiting || text == "" || strings.ContainsAny(text, " ;；") {
		return false
	}
	word, _ := games.CutPrefix(text, r.inForce.Prefix)
	_, isCommand := r.commands.Find(word, "")
	return !isCommand && r.commands.Space(word, "") == word
}

func (r *request) continueDeck(text string) error {
	start, _, waiting := r.unfinished.get(r.playerKey(), r.clock.Now())
	if !waiting {
		return refuse("unknown", nil)
	}
	r.dropUnfinishedDeck()
	if err := r.needOwnProfile(); err != nil {
		return err
	}
	return r.finishDeck([]games.Game{start.game}, start.name, start.text+text)
}

func (r *request) dropUnfinishedDeck() { r.unfinished.remove(r.playerKey()) }
