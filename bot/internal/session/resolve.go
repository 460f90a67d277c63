package session

import (
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/games"
)

// maxOffered is how many people a question about a name lists.
const maxOffered = 5

// nameMatch is the name that a text starts with. Every command finds its people by one.
type nameMatch struct {
	// typed is the name as it stands in the text, and rest all that follows it.
	typed, rest string
	// fits are those who go by it. If nobody does, typed is the first word.
	fits []person
	// partly are those whose name goes on after what was typed.
	partly []person
	// mention says that the platform itself tells who is meant.
	mention bool
}

// matchName finds the longest name that a text starts with: a mention, a nick, a character's
// name or abbreviation, or a [person.tag]. After an "@" only names on the network count.
func (r *request) matchName(text string, in directory) (nameMatch, error) {
	if user, rest, found := r.cutMention(text); found {
		p, err := r.presentPerson(user)
		return nameMatch{typed: user.Name, rest: rest, fits: []person{p}, mention: true}, err
	}
	text, onlyNicks := strings.CutPrefix(text, "@")
	var best nameMatch
	for _, end := range command.NameEnds(text) {
		name := text[:end]
		people, err := r.peopleCalled(name, in)
		if err != nil {
			return best, err
		}
		found := nameMatch{typed: name, rest: text[end:], fits: fitting(people, name, onlyNicks)}
		found.partly = those(people, func(p person) bool { return p.wordsAfter(name) != nil })
		if found.fits != nil || best.fits == nil && (found.partly != nil || best.typed == "") {
			best = found
		}
		if strings.HasPrefix(found.rest, " ") && found.partly == nil {
			break
		}
	}
	best.addNearMisses()
	return best, nil
}

// cutMention removes the longest mention that a text starts with. Of two with the same
// name it takes the first, which [request.takeName] then strikes off.
func (r *request) cutMention(text string) (user chat.User, rest string, found bool) {
	for _, mentioned := range r.Mentions {
		if after, starts := strings.CutPrefix(text, "@"+chat.Clean(mentioned.Name)); starts && (!found || len(after) < len(rest)) {
			user, rest, found = mentioned, after, true
		}
	}
	return user, rest, found
}

func fitting(people []person, name string, onlyNicks bool) []person {
	if tagged := those(people, func(p person) bool { return p.isTagged(name) }); tagged != nil {
		return tagged
	}
	if !onlyNicks {
		return those(people, func(p person) bool { return p.answersTo(name) })
	}
	fits := those(people, func(p person) bool { return hasName(p.nicks, name) })
	return prefer(fits, func(p person) bool { return hasName([]string{p.user.Handle}, name) })
}

// addNearMisses counts in those whose longer name may have been cut short or mistyped, so that
// "João Pedor" is not quietly João with a reason.
func (m *nameMatch) addNearMisses() {
	next, _ := games.CutWord(games.Fold(strings.TrimPrefix(m.rest, " ")))
	// A lone letter is an initial, unless it is a word.
	if m.fits == nil || next == "" || slices.Contains([]string{"a", "e", "o"}, next) && strings.Contains(m.rest[1:], " ") {
		return
	}
	for _, p := range m.partly {
		if slices.ContainsFunc(p.wordsAfter(m.typed), func(word string) bool { return strings.HasPrefix(word, next) || command.IsTypo(next, word) }) {
			m.fits = addPerson(m.fits, p)
		}
	}
}

// those returns the people who pass a test, or nil.
func those(people []person, test func(person) bool) (passed []person) {
	for _, p := range people {
		if test(p) {
			passed = append(passed, p)
		}
	}
	return passed
}

// prefer narrows people down by each test in turn, skipping one that nobody passes.
func prefer(people []person, tests ...func(person) bool) []person {
	for _, test := range tests {
		if passed := those(people, test); passed != nil {
			people = passed
		}
	}
	return people
}

// likeliest is whom a harmless command takes a name for. A nick comes before a character, and the
// start of a name will do if nobody has just that.
func (m nameMatch) likeliest(tests ...func(person) bool) []person {
	if m.fits == nil {
		return prefer(m.partly, tests...)
	}
	return prefer(prefer(m.fits, func(p person) bool { return hasName(p.nicks, m.typed) }), tests...)
}

// nameLeads may stand before a name, as in "!barrar o Troll" or "!declarar vitória da Ana".
var nameLeads = strings.Fields("o a de do da para pra pro of to vitoria vencedor vencedora winner")

// takeName removes the name that the arguments start with.
func (r *request) takeName(in directory) (nameMatch, error) {
	if r.args = strings.TrimSpace(r.args); r.args == "" {
		return nameMatch{}, r.usage()
	}
	found, err := r.matchName(r.args, in)
	if err == nil && found.fits == nil && found.partly == nil && strings.Contains(r.args, " ") && r.takeWord(nameLeads...) {
		return r.takeName(in)
	}
	if r.args = found.rest; found.mention {
		r.strikeMention(found.fits[0].user)
	}
	return found, err
}

// strikeMention lets a later mention of someone else with the same name be found.
func (r *request) strikeMention(user chat.User) {
	if i := slices.IndexFunc(r.Mentions, user.Is); i >= 0 {
		r.Mentions = slices.Concat(r.Mentions[:i], r.Mentions[i+1:], r.Mentions[i:i+1])
	}
}

// only returns the one person that a name has been narrowed down to, or else asks who is meant.
func (r *request) only(people []person, m nameMatch) (person, error) {
	name := games.Text(m.typed)
	switch {
	case len(people) == 1:
		return people[0], nil
	case len(people) > 1:
		return person{}, refuse("which_player", games.Args{"Name": name, "Players": r.offer(people)})
	case m.fits == nil && m.partly != nil:
		return person{}, refuse("whole_name", games.Args{"Name": name, "Players": r.offer(m.partly)})
	}
	return person{}, refuse("no_player", nil)
}

// offer lists people, each with a name that is theirs alone.
func (r *request) offer(people []person) games.Value {
	options := games.Joined{Separator: "; "}
	for _, p := range people[:min(len(people), maxOffered)] {
		var who games.Value = p.nick()
		switch {
		case p.seated():
			who = games.Text(r.render(r.match, games.FullName(p.seat)).String())
		case p.recorded():
			who = games.Joined{Separator: ", ", Values: []games.Value{r.rankingName(p.recordOf, p.record), record(r.rulesOf(p.recordOf), p.record)}}
		}
		options.Values = append(options.Values, phrase("player_option", games.Args{"Tag": games.Code(p.tag()), "Who": who}))
	}
	return options
}

// takeSeat removes the name of a player of m, which is the table's match.
func (r *request) takeSeat(m *match) (games.Seat, error) {
	found, err := r.takeName(recordsOf(m.game))
	if err != nil {
		return 0, err
	}
	seated := those(found.fits, person.seated)
	if seated == nil {
		return 0, refuse("no_such_seat", games.Args{"Players": listOf[games.Seat](m.taken())})
	}
	p, err := r.only(seated, found)
	return p.seat, err
}

// takePeople removes a list of names, such as "Ana, Bia e Cid". Each is narrowed down by pick.
// If the reason starts with a name too, it asks, since that may be one more of the list.
func (r *request) takePeople(in directory, pick func(nameMatch) (person, error)) (people []person, err error) {
	for sure := true; ; {
		found, err := r.takeName(in)
		if err != nil {
			return nil, err
		}
		p, err := pick(found)
		if err != nil {
			return nil, err
		}
		people = addPerson(people, p)

		joint, rest := cutJoint(r.args)
		next, err := r.matchName(rest, in)
		switch {
		case err != nil:
			return nil, err
		case next.fits == nil && !sure && r.hasReason():
			// "Troll, Ana complained" is no list.
			return nil, refuse("list_or_reason", games.Args{"Name": games.Text(found.typed)})
		case next.fits == nil:
			return people, nil
		case joint == noJoint && !next.mention:
			return nil, refuse("list_or_reason", games.Args{"Name": games.Text(next.typed)})
		}
		r.args, sure = rest, joint == andJoint
	}
}
