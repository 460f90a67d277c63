package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"duelbot/bot/internal/config"
	"duelbot/bot/internal/judge"
	"duelbot/bot/internal/lang"
	"duelbot/games"
)

// maxDeckFile is far over any deck, and only bounds memory.
const maxDeckFile = 1 << 20

type deckCommand struct {
	Game string `required:"" placeholder:"${cardGames}" help:"The game that the deck is for."`
	cardFlags
	Format string `enum:"text,json" default:"text" help:"The report: text or json."`
	Lang   string `placeholder:"${languages}" help:"The report's language. The default follows LANG."`
	Deck   string `arg:"" help:"A deck file, a link, or the name of a built-in deck; - is standard input."`
}

type deckReport struct {
	Legal    bool          `json:"legal"`
	Main     int           `json:"main"`
	Extra    int           `json:"extra"`
	Side     int           `json:"side"`
	Problems []deckProblem `json:"problems"`
	Guesses  []deckGuess   `json:"guesses,omitempty"`
}

type deckGuess struct {
	Written string `json:"written"`
	Card    string `json:"card"`
}

type deckProblem struct {
	Kind    string `json:"kind"`
	Card    string `json:"card"`
	Message string `json:"message"`
}

func (c *deckCommand) Run(p *program) error {
	wording, err := p.wording(c.Lang)
	if err != nil {
		return err
	}
	deck, err := c.read(p)
	if refusal, refused := errors.AsType[games.Refusal](err); refused {
		return fmt.Errorf("%s: %s", c.Deck, wording.Say(refusal.Phrase))
	} else if err != nil {
		return err
	}

	report := deckReport{Legal: len(deck.Problems) == 0, Main: deck.Main, Extra: deck.Extra, Side: deck.Side, Problems: []deckProblem{}}
	for _, problem := range deck.Problems {
		report.Problems = append(report.Problems, deckProblem{Kind: problem.Kind, Card: problem.Card, Message: wording.Say(problem.Why)})
	}
	for _, guess := range deck.Guesses {
		report.Guesses = append(report.Guesses, deckGuess(guess))
	}
	if c.Format == "json" {
		err = json.NewEncoder(p.stdout).Encode(report)
	} else {
		_, err = io.WriteString(p.stdout, c.text(wording, deck, report.Problems))
	}
	if err == nil && !report.Legal {
		return errFaults
	}
	return err
}

func (c *deckCommand) text(wording judge.Wording, deck games.Deck, problems []deckProblem) string {
	lines := []string{wording.Say(lang.DeckSummary(c.Deck, deck))}
	for _, problem := range problems {
		lines = append(lines, "- "+problem.Message)
	}
	for _, note := range deck.Notes {
		lines = append(lines, wording.Say(note))
	}
	return strings.Join(lines, "\n") + "\n"
}

func (c *deckCommand) read(p *program) (games.Deck, error) {
	game, err := p.game(c.Game)
	if err == nil {
		game, err = c.addTo(config.GameFiles{}, p.encoding).AddTo(game)
	}
	if err != nil {
		return games.Deck{}, err
	}
	decked, ok := game.(games.Decked)
	if !ok {
		return games.Deck{}, fmt.Errorf("%s is not played with decks", game.Name())
	}
	text, err := c.source(p, decked.BuiltInDecks())
	if err != nil {
		return games.Deck{}, fmt.Errorf("%s: %w", c.Deck, err)
	}
	deck, err := game.Rules().(games.Dealer).ReadDeck(text)
	if err != nil {
		return deck, fmt.Errorf("%s: %w", c.Deck, err)
	}
	return deck, nil
}

// source returns the deck's text. A file comes before a built-in deck of the same name.
func (c *deckCommand) source(p *program, builtIn []games.NamedDeck) (string, error) {
	switch {
	case c.Deck == "-":
		return p.encoding.ReadAll(p.input(), maxDeckFile)
	case strings.Contains(c.Deck, "://"):
		return c.Deck, nil
	}
	file, err := os.Open(c.Deck)
	if err == nil {
		defer file.Close()
		return p.encoding.ReadAll(file, maxDeckFile)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return "", errors.Unwrap(err) // the caller names the file
	}
	var names []string
	for _, deck := range builtIn {
		if deck.Name == games.Fold(c.Deck) {
			return deck.List, nil
		}
		names = append(names, deck.Name)
	}
	return "", fmt.Errorf("no such file, and the built-in decks are: %s", strings.Join(names, ", "))
}
