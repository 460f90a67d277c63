package session

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/names"
	"duelbot/games"
)

// maxChallengeWords is more than a challenge with every setting has. Each may be looked up as a name.
const maxChallengeWords = 40

// joinNames makes one word of each name that has several, so that "Bia Monsters" stays a person.
// A run of the challenge's own words is never a name, or a mage called "bot hard" could catch challenges.
func (r *request) joinNames(words []string) (joined []string, err error) {
	for len(words) > 1 {
		found, err := r.matchName(strings.Join(words, " "), recordsOf(r.commands.Games()...))
		if err != nil {
			return nil, err
		}
		length := 1 + strings.Count(found.typed, " ")
		if !slices.ContainsFunc(words[:length], func(word string) bool { return !r.isChallengeWord(word) }) {
			length = 1
		}
		joined, words = append(joined, strings.Join(words[:length], " ")), words[length:]
	}
	return append(joined, words...), nil
}

// isChallengeWord reports whether a word has a meaning of its own in a challenge.
func (r *request) isChallengeWord(word string) bool {
	word = games.Fold(word)
	_, titled := r.commands.Titled(word)
	_, isLevel := command.Level(word)
	_, notNumber := strconv.Atoi(word)
	for _, rules := range r.inForce.Rules {
		if negotiable, ok := rules.(games.Negotiable); ok {
			if _, isTerm := negotiable.Term(word); isTerm {
				return true
			}
		}
	}
	return titled || isLevel || notNumber == nil || command.IsComputer(word) || command.IsTerm(word) || command.IsFiller(word) || strings.Contains(word, "=")
}

// readOpponents adds to those who were mentioned the people among the words of a challenge that have no other meaning.
func (r *request) readOpponents(game games.Game, words []string, invited []chat.User) ([]chat.User, error) {
	var unknown []string
	for _, word := range words {
		// "Com" or "X" may be a nick, but hardly beside another.
		filler := command.IsFiller(games.Fold(strings.Trim(word, ",:.!?")))
		if filler && len(words) > 1 {
			continue
		}
		found, err := r.matchName(word, recordsOf(r.commands.Games()...))
		if err != nil {
			return nil, err
		}
		people := those(found.likeliest(func(p person) bool { return p.present }), func(p person) bool { return p.profile != "" })
		switch {
		case people != nil && strings.Trim(found.rest, ",:.!?") == "" && (found.fits != nil || !filler && !r.network.Local):
			p, err := r.only(people, found)
			if err != nil {
				return nil, err
			}
			invited = append(invited, r.invitationTo(p))
		case !filler:
			unknown = append(unknown, strings.Trim(word, "@,:.!?"))
		}
	}
	name := strings.Join(unknown, " ")
	switch {
	case name == "":
		return invited, nil
	case utf8.RuneCountInString(name) > names.MaxLength:
		return nil, r.termsUsage(game)
	case invited != nil:
		return nil, refuse("challenge_words", games.Args{"Words": games.Text(name)})
	case r.network.Local && len(unknown) == 1:
		// Whoever shares the keyboard need not have spoken yet.
		return []chat.User{{Name: name}}, nil
	case r.network.Rich:
		return nil, refuse("unknown_opponent_rich", games.Args{"Name": games.Text(name)})
	}
	return nil, refuse("unknown_opponent", games.Args{"Name": games.Text(name)})
}

// invitationTo is the user that a seat is kept for. Without an account it is just their nick,
// since their host may not be known yet, and may change when they log in.
func (r *request) invitationTo(p person) chat.User {
	if p.user.Proof == chat.Verified && (p.present || r.network.Rich) {
		return p.user
	}
	return chat.User{Name: p.user.Name}
}
