package judge

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/internal/command"
	"duelbot/games"
)

// maxPeeks bounds how often one duel is judged early to see how it stands.
const maxPeeks = 32

// maxMaybes bounds the strangers who are considered for one seat.
const maxMaybes = 8

var (
	lifeBracket = regexp.MustCompile(`\[[\d ]+(/[\d ]+)+\]`)
	// lifeTotals also finds those that a player wrote without square brackets.
	lifeTotals = regexp.MustCompile(`\d+( ?/ ?\d+)+`)
)

// act does what a command or a move means for the episodes.
func (f *finder) act(s said) {
	p := f.speakerOf(s.Line)
	e := p.episode
	if e != nil && e.closed {
		e = nil
	}
	switch s.command.ID {
	case command.Duel:
		f.challenge(p, s)
	case command.Rematch:
		f.rematch(p, s)
	case command.Join:
		f.join(p, e, s)
	case command.Decline, command.Leave:
		f.decline(p, e, s)
	case command.Move:
		f.move(p, e, s)
	case command.Pause, command.Resume, command.Rewind, command.Life, command.Remove, command.Award, command.Abort:
		f.hearRuling(s)
	case command.Character:
		if c, err := s.command.Game.(games.Characters).ParseCharacter(s.args); err == nil {
			p.character = c
		}
	default:
		if e != nil {
			f.actInDuel(p, e, s)
		}
	}
}

func (f *finder) actInDuel(p *person, e *episode, s said) {
	switch id := s.command.ID; {
	case id == command.Start && len(e.seats) >= 2:
		e.capacity = len(e.seats)
	case id == command.Resign && (!e.accepted || e.hasRoom() && !e.moved):
		f.decline(p, e, s)
	case id == command.Resign:
		e.add(games.Entry{Line: s.Number, Kind: games.Resigned, Seat: e.seatOf(p)})
	case id == command.Undo, id == command.Object:
		f.voteToUndo(p, e, s)
	}
}

func (f *finder) open(s said, capacity int) *episode {
	e := &episode{opening: s.entry, capacity: capacity, introduced: f.fresh}
	f.export.claim(e)
	f.episodes, f.fresh = append(f.episodes, e), nil
	return e
}

// sit seats a person, which ends any duel that they were in. Bare words, whether
// theirs or said to e, can no longer take a seat.
func (f *finder) sit(p *person, e *episode) {
	e.maybes = nil
	for _, other := range f.episodes {
		other.maybes = slices.DeleteFunc(other.maybes, func(m maybe) bool { return m.by == p })
	}
	if p.episode != nil {
		p.lastTable, p.episode.closed = p.latestTable(), true
	}
	p.episode = e
	e.seats = append(e.seats, seat{person: p, nick: p.nick})
	e.identify(&f.crowd)
}

func (f *finder) challenge(p *person, s said) {
	bracket := lifeBracket.FindString(s.args)
	capacity := strings.Count(bracket, "/") + 1
	var (
		invited []string
		foreign bool
	)
	for word := range strings.FieldsSeq(games.Fold(command.SpellFriendly(strings.Replace(s.args, bracket, "", 1)))) {
		if seats, err := strconv.Atoi(word); err == nil {
			capacity = seats
		} else if game, titled := f.options.Commands.Titled(strings.Trim(word, ",:.!?")); titled {
			foreign = foreign || game.Name() != f.options.Game.Name()
		} else if !command.IsTerm(word) && !command.IsFiller(word) && !strings.Contains(word, "=") {
			invited = append(invited, strings.Trim(word, "@,:.!?"))
		}
	}
	e := f.open(s, min(max(capacity, 2), f.rules[0].MaxSeats()))
	// Another game's terms cannot be told from nicks.
	if e.foreign = foreign; !foreign {
		e.invited = strings.Join(invited, " ")
	}
	f.sit(p, e)
}

func (f *finder) rematch(p *person, s said) {
	if e := p.episode; e != nil && e.isRematch && !e.closed && !e.isDuel() && (!e.foreign || !e.accepted) {
		e.agree(p)
		return
	}
	last, foreign := p.latestTable(), p.episode != nil && p.episode.foreign && p.episode.accepted
	if foreign {
		last = p.episode.seats
	}
	if last == nil {
		return
	}
	e := f.open(s, len(last))
	e.foreign = foreign
	for _, old := range slices.Concat(last[1:], last[:1]) {
		f.sit(old.person, e)
	}
	e.isRematch, e.opening.Seat = true, e.seatOf(p)
}

// vacancy finds the latest challenge that a person could accept. By hand, one that
// names somebody else is the last resort, since the name may be a pet name or just talk.
func (f *finder) vacancy(p *person, handle string) *episode {
	for _, e := range slices.Backward(f.episodes) {
		if e.admits(p, handle) {
			return e
		}
	}
	if e := f.latest(); e != nil && e.hasRoom() && e.seatOf(p) < 0 && (e.refereed || f.people[e.invited] == nil && f.introductionOf(e.invited) == nil) {
		return e
	}
	return nil
}

func (f *finder) join(p *person, e *episode, s said) {
	switch open := f.vacancy(p, s.Handle); {
	case e != nil && e.undoVotes != nil:
		f.voteToUndo(p, e, s)
	case open != nil && (e == nil || open.opening.Line > e.opening.Line):
		f.sit(p, open)
		open.accepted = true
	case e != nil:
		e.agree(p)
	}
}

func (f *finder) decline(p *person, e *episode, s said) {
	switch open := f.vacancy(p, s.Handle); {
	case e != nil && e.undoVotes != nil:
		e.undoVotes = nil
	case e != nil && !e.moved && e.hasRoom() && e.seatOf(p) > 0:
		e.unseat(p)
	case e != nil && !e.moved && (!e.accepted || e.hasRoom()):
		e.closed, e.accepted = true, false
	case open != nil && open.invites(p, s.Handle):
		open.closed = true
	}
}

func (f *finder) move(p *person, e *episode, s said) {
	open := f.vacancy(p, s.Handle)
	if open != nil && (e == nil || !e.accepted && open == f.latest() || f.leavesFor(e, open, p, s)) {
		e = nil
	}
	// Before a duel begins, the word for cancelling a spell declines the challenge.
	word, _ := command.Split(s.entry.Text)
	if c, _ := f.options.Commands.Find(word, ""); c.ID == command.Decline && s.entry.Marked && (e == nil || !e.accepted) &&
		(f.referee != "" || !lifeBracket.MatchString(s.entry.Text)) {
		f.decline(p, e, s)
		return
	}
	switch {
	case e != nil && e.paused, e == nil && open == nil:
		return
	case e != nil:
		// The opener's answer settles it, unless there are several to choose from.
		if len(e.maybes) == 1 {
			f.seatMaybe(e, 0)
		}
	case !f.takeSeat(p, open, s):
		return
	default:
		e = open
	}
	s.entry.Seat = e.seatOf(p)
	e.add(s.entry)
	e.accepted = e.accepted || s.entry.Seat != e.opening.Seat && (s.entry.Marked || f.accepts(s))
	e.moved = e.moved || e.accepted
}

// leavesFor reports whether a move by a player of e is an answer to a later challenge.
func (f *finder) leavesFor(e, open *episode, p *person, s said) bool {
	if open.opening.Line < e.opening.Line || !f.accepts(s) {
		return false
	}
	if open.refereed || !e.isDuel() || e.peeks >= maxPeeks {
		return open.refereed || !e.isDuel()
	}
	// Being challenged by name does not end a duel in which it is their move.
	standing := f.peek(e)
	return standing.Outcome != nil || open.invites(p, s.Handle) && standing.Awaited != e.seatOf(p)
}

// peek judges an episode as far as it has got.
func (f *finder) peek(e *episode) Duel {
	e.peeks++
	return f.caseOf(e).judge()
}

// accepts reports whether a line is clearly enough a move to accept a challenge.
func (f *finder) accepts(s said) bool {
	line := games.Line{Text: s.entry.Text, Marked: s.entry.Marked, Prefix: f.options.Prefix, Accepting: true}
	state, _, err := f.rules[0].Start(games.Setup{Seats: 2})
	if err != nil {
		return false
	}
	_, err = state.Parse(state.Prompt().Seats[0], line)
	// Life totals make it a move even beside names that are not known yet, or talk.
	return !errors.Is(err, games.ErrTalk) || s.command.Game != nil && lifeTotals.MatchString(line.Text)
}

// takeSeat lets a stranger's move accept a challenge, if it is clearly one.
func (f *finder) takeSeat(p *person, e *episode, s said) bool {
	earlier := slices.IndexFunc(e.maybes, func(m maybe) bool { return m.by == p })
	totals := lifeTotals.FindString(s.entry.Text)
	switch {
	case earlier >= 0 && (len(e.entries) > 0 || s.command.Game == nil):
		// Their bare word has been answered, or this is its life totals.
		f.seatMaybe(e, earlier)
	case f.accepts(s):
		f.sit(p, e)
	default:
		if !e.refereed && !e.accepted && earlier < 0 && s.command.Game != nil && len(e.maybes) < maxMaybes {
			e.maybes = append(e.maybes, maybe{Entry: s.entry, by: p})
		}
		return false
	}
	// By hand, the totals may be the first sign of a larger table.
	if !e.refereed {
		e.capacity = min(max(e.capacity, strings.Count(totals, "/")+1), f.rules[0].MaxSeats())
	}
	return true
}

// seatMaybe makes one of the strangers' bare words the first move.
func (f *finder) seatMaybe(e *episode, i int) {
	first := e.maybes[i]
	if e.maybes = nil; e.hasRoom() {
		f.sit(first.by, e)
		first.Seat, e.accepted = e.seatOf(first.by), true
		e.entries = slices.Insert(e.entries, 0, first.Entry)
	}
}

// voteToUndo takes a turn back once everyone who is still playing has asked for it.
func (f *finder) voteToUndo(p *person, e *episode, s said) {
	if seat := e.seatOf(p); !slices.Contains(e.undoVotes, seat) {
		e.undoVotes = append(e.undoVotes, seat)
	}
	needed := len(e.seats)
	if votes := len(e.undoVotes); votes >= 2 && votes < needed && e.peeks < maxPeeks {
		needed = f.peek(e).Undoers
	}
	if len(e.undoVotes) >= max(2, needed) {
		e.add(games.Entry{Line: s.Number, Kind: games.Undone, Seat: e.seatOf(p)})
	}
}
