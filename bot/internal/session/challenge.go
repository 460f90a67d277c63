package session

import (
	"cmp"
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

func (r *request) duel() error {
	asked, err := r.readTerms()
	// A duel that starts at once leaves no challenge to expire, which is what the wait is against.
	if atOnce := asked.seats == 1+len(asked.computers) && len(asked.computers) > 0; !atOnce {
		if err := r.checkCooldown(); err != nil {
			return err
		}
	}
	if m := r.match; m != nil && !m.started() && len(asked.computers) > 0 && m.Seats[m.Opener].User.Is(r.From) {
		return refuse("own_challenge", nil)
	}
	if err := cmp.Or(r.makeRoom(), err); err != nil {
		return err
	}
	seats := make([]store.Seat, asked.seats)
	if asked.invited != (chat.User{}) {
		seats[1] = seatKeptFor(asked.invited)
	}
	if err := r.seatComputers(seats, asked.computers, 1); err != nil {
		return err
	}
	return r.open(asked, seats, 0, "")
}

func (r *request) rematch() error {
	if m := r.match; m != nil && !m.started() && slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return keptFor(s, r.From) }) {
		return r.join()
	}
	if err := r.checkCooldown(); err != nil {
		return err
	}
	if err := r.makeRoom(); err != nil {
		return err
	}
	last, found, err := r.store.LastDuel(r.Channel)
	if err != nil {
		return err
	}
	game, known := r.games[last.Game]
	if !found || !known {
		return refuse("no_last_duel", nil)
	}
	// Everyone moves one seat along, so that the advantage of moving first passes on.
	var seats []store.Seat
	for _, old := range slices.Concat(last.Seats[1:], last.Seats[:1]) {
		seat := store.Seat{User: old.User, Name: old.Name, Short: old.Short, Level: old.Level, Taken: old.Computer()}
		if old.Deck.Picked {
			seat.Deck = old.Deck
		}
		seats = append(seats, seat)
	}
	mine := slices.IndexFunc(seats, func(s store.Seat) bool { return keptFor(s, r.From) })
	if mine < 0 {
		return refuse("not_in_last_duel", nil)
	}
	asked := terms{game: game, friendly: last.Friendly, settings: last.Terms, deck: r.deckNamed()}
	if r.asksFriendly() {
		asked.friendly, asked.deck = true, ""
	}
	return r.open(asked, seats, games.Seat(mine), "challenge.rematch")
}

// checkCooldown refuses a sender whose last challenge has only just expired.
func (r *request) checkCooldown() error {
	now := r.clock.Now()
	if _, until, waiting := r.cooldowns.get(playerKey{scope: r.Channel.Society, id: r.From.ID}, now); waiting {
		return refuse("cooldown", games.Args{"Wait": lang.Duration(until.Sub(now))})
	}
	return nil
}

// makeRoom checks that the sender may open a challenge here, and clears away a
// match that has no clock and was abandoned.
func (r *request) makeRoom() error {
	if err := r.checkNotBarred(); err != nil || r.match == nil {
		return err
	}
	idle := r.inForce.Clock.Idle
	if r.match.Paused {
		idle = max(idle, pausedIdle)
	}
	switch {
	case r.timer.deadline.IsZero() && idle > 0 && r.clock.Now().Sub(r.timer.since) >= idle:
		return r.callOff(phrase("why.abandoned", nil))
	case r.match.started():
		return refuse("busy", games.Args{"Players": r.match.versus()})
	}
	if _, err := r.match.seatFor(r.From); err == nil {
		return refuse("challenge_open", games.Args{"Opener": games.FullName(r.match.Opener)})
	}
	return refuse("challenge_pending", games.Args{"Opener": games.FullName(r.match.Opener)})
}

// open posts a challenge from the sender, who takes the seat opener, or starts the
// duel if computers have the others. The headline is a phrase's ID, or empty for the usual one.
func (r *request) open(asked terms, seats []store.Seat, opener games.Seat, headline string) error {
	rules, changed, err := negotiate(r.inForce.Rules[asked.game.Name()], asked.settings)
	if err != nil {
		return err
	}
	asked.friendly = asked.friendly || slices.ContainsFunc(seats, store.Seat.Computer)
	negotiable, ok := rules.(games.Negotiable)
	clock := r.clockUnder(rules)
	m := &match{game: asked.game, rules: rules, Match: store.Match{
		Channel: r.Channel, Game: asked.game.Name(), Settings: rules.Settings(), Terms: changed, Seed: r.seed(),
		Seats: seats, Opener: opener, Friendly: asked.friendly, Ranked: !asked.friendly && (!ok || negotiable.Rankable()),
		TurnClock: clock.Turn, ResponseClock: clock.ForResponse(), OpenedAt: r.clock.Now(),
	}}
	unranked, err := r.seat(m, opener, asked.deck)
	if known := !slices.ContainsFunc(seats, func(s store.Seat) bool { return s.User.ID == "" }); err == nil && known && m.Ranked {
		unranked, err = r.checkDailyLimit(m)
	}
	if err != nil {
		return err
	}
	if len(m.taken()) == len(m.Seats) {
		return r.start(m, nil)
	}
	if err := r.save(m); err != nil {
		return err
	}
	r.restartClock()
	r.postChallenge(chat.Play, r.headline(m, headline))
	r.explainUnranked(m, unranked)
	return nil
}

// headline says who challenges whom, by the phrase given or else the usual one.
func (t *table) headline(m *match, id string) games.Phrase {
	switch {
	case id != "":
	case len(m.invited()) > 0:
		id = "challenge.invited"
	case len(m.Seats) == 2:
		id = "challenge.anyone"
	default:
		id = "challenge.table"
	}
	return phrase(id, games.Args{
		"Opener": games.FullName(m.Opener), "Invited": listOf[games.Call](m.invited()),
		"Kind": t.kindOf(m), "Seats": games.Number(len(m.Seats)),
	})
}

// postChallenge shows the open challenge and how to answer it.
func (t *table) postChallenge(kind chat.Kind, headline games.Value) {
	m := t.match
	how := "challenge.how_table"
	if len(m.invited()) > 0 {
		how = "challenge.how_invited"
	} else if len(m.Seats) == 2 {
		how = "challenge.how_anyone"
	}
	parts := []games.Value{
		games.Words(headline, m.rules.Preview(m.Setup())),
		phrase(how, games.Args{"Opener": m.Opener, "Free": games.Number(len(m.Seats) - len(m.taken()))}),
	}
	if computers := m.computers(); len(computers) > 0 {
		parts = slices.Insert(parts, 1, games.Value(phrase("challenge.computers", games.Args{"Who": listOf[games.Seat](computers)})))
	}
	if left, ticking := t.timeLeft(); ticking {
		parts = append(parts, phrase("challenge.expires", games.Args{"Time": left}))
	}
	t.addChallengeButtons(t.say(m, kind, games.Parts(parts...)))
}

// dismiss ends a challenge without a duel.
func (t *table) dismiss(ending games.Ending, by games.Seat) error {
	m := t.match.clone()
	m.Ending = ending
	if _, err := t.end(m, nil); err != nil {
		return err
	}
	words := []games.Value{phrase("challenge."+string(ending), games.Args{"Who": games.FullName(by)})}
	if ending == store.Expired {
		words = append(words, t.computerOffer(m.game)...)
	}
	t.say(m, chat.Play, games.Words(words...))
	return nil
}
