package session

import (
	"errors"
	"fmt"
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// Attach adds a network and resumes its matches, whose clocks wait until the bot
// reaches their channels. Call it before the adapter runs. A damaged match stops no other.
func (h *Hub) Attach(network Network) error {
	live, err := h.store.LiveMatches(network.Network())
	if err != nil {
		return err
	}
	requests, err := h.store.OpenRequests()
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.networks[network.Network()] = &network
	for _, saved := range live {
		t := h.tableFor(saved.Channel, "")
		t.inForce, t.cutOff = h.settings.For(t.channel), true
		saved.Requests = requests[saved.ID]
		if err := t.resumeMatch(saved); err != nil {
			return fmt.Errorf("resume duel %d in %s: %w", saved.ID, saved.Channel.ID, err)
		}
		if m := t.match; m.started() && m.Ranked {
			h.ranked.claim(m.Match)
		}
		t.inPlay = t.match != nil
		t.restartClock()
		t.noteWhereabouts()
		t.noteCompany()
		// The channel cannot be told anything yet.
		t.news, t.replies = t.replies, nil
	}
	return nil
}

// resumeMatch gives the table a stored match, as far as that can be read. Its error is the store's.
func (t *table) resumeMatch(saved store.Live) error {
	found, err := inspectMatch(t.games, t.store, saved)
	if err != nil {
		return err
	}
	t.match = found.match
	if found.damage == nil {
		t.reopenRequests(saved.Requests)
		return nil
	}
	log := t.log.With("network", t.key.network, "channel", t.key.channel, "duel", saved.ID, "cause", t.discreet(found.damage))
	if found.match == nil {
		log.Error("a stored duel cannot be read, and is set aside")
		return t.setAside(saved.ID)
	}
	log.Error("a stored duel was damaged, and goes back to its last good state", "input", found.goodInput)
	input := store.Input{Kind: store.Undo, Seat: store.NoSeat, BackTo: found.goodInput}
	notice := phrase("damaged.went_back", games.Args{"ID": games.Number(saved.ID), "Turn": t.match.turn()})
	return t.advance(t.match.clone(), []step{t.match.revert(input, t.match.state, notice)})
}

// setAside ends the table's duel with no result and without the game's help, and keeps its record as it is.
func (t *table) setAside(id int64) error {
	if err := t.store.SetAside(id, t.clock.Now()); err != nil {
		return err
	}
	if m := t.match; m.started() && m.Ranked {
		t.ranked.release(m.Match)
	}
	t.match = nil
	t.stopClock()
	t.say(nil, chat.Play, phrase("damaged.set_aside", games.Args{"ID": games.Number(id)}))
	return nil
}

// inspection is what can be made of a stored match.
type inspection struct {
	// match is nil if nothing can.
	match *match
	// damage is why the match is not as it was left. It then stands as it did after goodInput.
	damage    error
	goodInput int
}

// inspectMatch restores a match from its latest snapshot that can be read. Its error is the store's.
func inspectMatch(all map[string]games.Game, db *store.Store, saved store.Live) (inspection, error) {
	if saved.Damage != nil {
		return inspection{damage: saved.Damage}, nil
	}
	m, damage := newMatch(all, saved.Match)
	if damage == nil && (len(m.Seats) < 2 || int(m.Opener) >= len(m.Seats)) {
		damage = store.ErrDamagedMatch
	}
	if damage != nil {
		return inspection{damage: damage}, nil
	}
	if m.inputs = saved.Inputs; m.StartedAt.IsZero() {
		return inspection{match: m}, nil
	}
	if m.state, damage = m.readSnapshot(saved.Snapshot); damage == nil {
		return inspection{match: m}, nil
	}
	record, err := db.Inputs(m.ID)
	for _, in := range slices.Backward(store.Standing(record)) {
		if state, bad := m.readSnapshot(in.Snapshot); bad == nil {
			m.state = state
			return inspection{match: m, damage: damage, goodInput: in.Seq}, nil
		}
	}
	return inspection{damage: damage}, err
}

// readSnapshot restores a state, and tries what the bot will first ask of it.
func (m *match) readSnapshot(snapshot []byte) (state games.State, err error) {
	if len(snapshot) == 0 {
		return nil, errors.New("its snapshot is missing")
	}
	crashed := contain(func() {
		if state, err = m.rules.Restore(m.Setup(), snapshot); err != nil {
			return
		}
		state.Status()
		awaited := state.Prompt().Seats
		if len(awaited) == 0 || slices.Min(awaited) < 0 || int(slices.Max(awaited)) >= len(m.Seats) {
			err = errors.New("its snapshot waits for none of its players")
		}
	})
	if crashed != nil {
		err = errors.New("its snapshot makes no sense to the game")
	}
	if err != nil {
		return nil, err
	}
	return state, nil
}

// CheckDuels reads every open challenge and running duel as [Hub.Attach] would, and changes
// nothing. It returns their number, and a sentence for each that is damaged.
func CheckDuels(db *store.Store, all []games.Game) (open int, problems []string, err error) {
	networks, err := db.LiveNetworks()
	if err != nil {
		return 0, nil, err
	}
	for _, network := range networks {
		live, err := db.LiveMatches(network)
		if err != nil {
			return 0, nil, err
		}
		open += len(live)
		for _, saved := range live {
			found, err := inspectMatch(byName(all), db, saved)
			if err != nil {
				return 0, nil, err
			}
			if found.damage == nil {
				continue
			}
			outcome := "It will be set aside, with no result"
			if found.match != nil {
				outcome = fmt.Sprintf("It will go back to its last good state, in turn %d", found.match.turn())
			}
			problems = append(problems, fmt.Sprintf("duel %d in %s on %s cannot be resumed as it was: %v. %s.", saved.ID, saved.Channel.ID, network, found.damage, outcome))
		}
	}
	return open, problems, nil
}

func byName(all []games.Game) map[string]games.Game {
	named := map[string]games.Game{}
	for _, game := range all {
		named[game.Name()] = game
	}
	return named
}
