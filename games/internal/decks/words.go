package decks

import (
	"errors"

	"duelbot/games"
	"duelbot/games/internal/decklist"
)

// How much a message lists before it only counts the rest.
const (
	maxCandidates = 5
	maxOffers     = 10
	maxProblems   = 4
	maxContents   = 60
)

// MaxSuggestions bounds a deck's searches for near names, each of which reads every name.
const MaxSuggestions = 10

// Words is what the IDs of a game's messages about cards start with. Each game
// has its own sentences for the IDs that are used here.
type Words string

// Say is one of the game's phrases.
func (w Words) Say(id string, args games.Args) games.Phrase {
	return games.Phrase{ID: string(w) + id, Args: args}
}

// Refuse is secret, since a deck's cards are.
func (w Words) Refuse(id string, args games.Args) error {
	return games.Refusal{Phrase: w.Say("refused."+id, args), Secret: true}
}

// Refusal words a [*decklist.Error], and returns any other error as it is.
func (w Words) Refusal(err error) error {
	if fault, ok := errors.AsType[*decklist.Error](err); ok {
		return w.Refuse(string(fault.Fault), games.Args{
			"Line": games.Number(fault.Line), "Cell": games.Text(fault.Cell), "Column": games.Number(fault.Column),
		})
	}
	return err
}

// Ambiguous offers the cards that a name could mean.
func (w Words) Ambiguous(typed string, names []games.Value) games.Phrase {
	return w.Say("ambiguous", games.Args{"Name": games.Text(typed), "Cards": w.firstFew(names, maxCandidates, "; ")})
}

// Unknown says that no card has a name, and offers the near ones, if there are any.
func (w Words) Unknown(typed string, near []games.Value) games.Phrase {
	args := games.Args{"Name": games.Text(typed), "Near": w.firstFew(near, maxOffers, "; ")}
	switch len(near) {
	case 0:
		return w.Say("unknown_name", args)
	case 1:
		return w.Say("unknown_near", args)
	}
	return w.Say("unknown_several", args)
}

// Contents shows the cards of a pile.
func (w Words) Contents(pile string, size int, cards []games.Value) games.Phrase {
	return w.Say("contents."+pile, games.Args{"Size": games.Number(size), "Cards": w.firstFew(cards, maxContents, " · ")})
}

// Illegal refuses a deck for its problems, and is nil if there are none.
func (w Words) Illegal(problems []games.Problem) error {
	if len(problems) == 0 {
		return nil
	}
	reasons := make([]games.Value, len(problems))
	for i, p := range problems {
		reasons[i] = p.Why
	}
	return w.Refuse("illegal", games.Args{"Problems": w.firstFew(reasons, maxProblems, " · ")})
}

// The sizes of a deck in casual play: an opening hand at least.
const (
	minCasualMain = 5
	maxCasual     = 200
)

// Casual refuses a deck that is too small or too big even for casual play.
func (w Words) Casual(main, total int) error {
	if main < minCasualMain || total > maxCasual {
		return w.Refuse("casual_size", games.Args{"Min": games.Number(minCasualMain), "Max": games.Number(maxCasual)})
	}
	return nil
}

func (w Words) firstFew(values []games.Value, limit int, separator string) games.Value {
	if len(values) > limit {
		values = append(values[:limit:limit], w.Say("more", games.Args{"Number": games.Number(len(values) - limit)}))
	}
	return games.Joined{Separator: separator, Values: values}
}
