package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// person is someone whom a typed name may stand for.
type person struct {
	// user has only an id and a nick for someone who is known from the records alone.
	user chat.User
	// profile is the id of the record that goes with their nick. It is not the user's id
	// if they are a stranger to that record and have no seat, and it is empty for the computer.
	profile string
	// nicks are their names on the network, and characters those in the games.
	nicks, characters []string
	// seat is their place at this table, or [store.NoSeat].
	seat games.Seat
	// present says that they are in the channel, as far as the bot knows.
	present bool
	// record is their standing in recordOf, which is nil if they have none.
	record   store.Player
	recordOf games.Game
}

func personOf(user chat.User) person {
	return person{user: user, profile: user.ID, nicks: []string{user.Name, names.Display(user.Name), user.Handle}, seat: store.NoSeat}
}

func (p person) seated() bool   { return p.seat != store.NoSeat }
func (p person) recorded() bool { return p.recordOf != nil }

// nick is what the bot calls a person outside a duel.
func (p person) nick() games.Text { return games.Text(names.Display(p.user.Name)) }

func foldName(name string) string { return games.Fold(chat.Clean(name)) }

// goesBy reports whether a user answers to a name that someone typed.
func goesBy(user chat.User, name string) bool { return hasName([]string{user.Name, user.Handle}, name) }

func hasName(own []string, name string) bool {
	name = foldName(name)
	return name != "" && slices.ContainsFunc(own, func(own string) bool { return foldName(own) == name })
}

func (p person) answersTo(name string) bool {
	return hasName(p.nicks, name) || hasName(p.characters, name)
}

// wordsAfter lists the next word of each of a person's names that starts with the given words.
func (p person) wordsAfter(start string) (next []string) {
	start = foldName(start) + " "
	for _, name := range slices.Concat(p.nicks, p.characters) {
		if rest, longer := strings.CutPrefix(foldName(name), start); longer {
			word, _, _ := strings.Cut(rest, " ")
			next = append(next, word)
		}
	}
	return next
}

// seatTag is a name for a seat that nobody else can have, such as #2.
func seatTag(seat games.Seat) string { return "#" + strconv.Itoa(int(seat)+1) }

// isTagged reports whether a name is one of those that are a person's alone.
func (p person) isTagged(name string) bool {
	return name == p.profile || p.seated() && name == seatTag(p.seat)
}

// tag is a name that is a person's alone, to offer when theirs is shared.
func (p person) tag() string {
	switch {
	case p.seated():
		return seatTag(p.seat)
	case p.user.Handle != "":
		return "@" + p.user.Handle
	}
	return p.profile
}

// addPerson adds someone to a list, or adds what is known of them to their entry. The
// user of the entry stays, so the likeliest source has to come first.
func addPerson(people []person, p person) []person {
	i := slices.IndexFunc(people, func(other person) bool { return p.profile != "" && other.profile == p.profile })
	if i < 0 {
		return append(people, p)
	}
	known := &people[i]
	known.nicks, known.characters = slices.Concat(known.nicks, p.nicks), slices.Concat(known.characters, p.characters)
	known.present, known.seat = known.present || p.present, max(known.seat, p.seat)
	if !known.recorded() {
		known.record, known.recordOf = p.record, p.recordOf
	}
	return people
}

// directory is where a command looks for people, besides the table and the channel.
type directory struct {
	// games are those whose records are searched.
	games []games.Game
	// others are known to the command alone, such as those who are barred.
	others []person
}

func recordsOf(among ...games.Game) directory { return directory{games: among} }

// peopleCalled lists everyone who has a name, or a longer one that starts with it.
func (r *request) peopleCalled(name string, in directory) (people []person, err error) {
	mayFit := func(p person) bool { return p.isTagged(name) || p.answersTo(name) || p.wordsAfter(name) != nil }
	for _, user := range r.usersInChannel(name) {
		if p := personOf(user); mayFit(p) {
			if p, err = r.presentPerson(user); err != nil {
				return nil, err
			}
			people = addPerson(people, p)
		}
	}
	for _, p := range slices.Concat(r.seatedPeople(), in.others) {
		people = addPerson(people, p)
	}
	for _, game := range in.games {
		players, err := r.store.FindPlayers(r.league(game), name)
		if err != nil {
			return nil, err
		}
		for _, player := range players {
			p := personOf(chat.User{ID: player.ID, Name: player.Nick})
			p.characters, p.record, p.recordOf = []string{player.Character.Name, player.Character.Short}, player, game
			people = addPerson(people, p)
		}
	}
	return slices.DeleteFunc(people, func(p person) bool { return !mayFit(p) }), nil
}

// usersInChannel lists the sender, and at least those others whose name starts with the same word as a name.
func (r *request) usersInChannel(name string) []chat.User {
	users := []chat.User{r.sender}
	if roster, ok := r.network.Adapter.(chat.Roster); ok {
		word, _, _ := strings.Cut(name, " ")
		users = append(users, roster.Find(r.channel, word)...)
	}
	return users
}

// presentPerson is a user who is in the channel, under the id that they would play with.
func (r *request) presentPerson(user chat.User) (person, error) {
	own, err := r.ownershipOf(user)
	user.ID = own.playsAs(user)
	p := personOf(user)
	p.profile, p.present = cmp.Or(own.Player, user.ID), true
	if r.match != nil {
		if seat, seated := r.match.seatOf(user); seated {
			// A seat keeps the id that it was taken with, through any change of nick.
			id := r.match.Seats[seat].User.ID
			p.user.ID, p.profile, p.seat = id, id, seat
		}
	}
	return p, err
}

func (t *table) seatedPeople() (people []person) {
	if t.match == nil {
		return nil
	}
	for _, seat := range t.match.taken() {
		s := t.match.Seats[seat]
		p := personOf(s.User)
		if s.Computer() {
			p.nicks = nil
		}
		p.seat, p.characters = seat, []string{s.Name, s.Short, s.FirstNick}
		people = append(people, p)
	}
	return people
}
