package session

import (
	"cmp"
	"slices"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// hostChangeMemory is how long the bot remembers having seen someone's host change.
const hostChangeMemory = 7 * 24 * time.Hour

// ownership is how a user without an account stands to the profile of their nick.
// It is zero for a user with an account, whose profile is theirs from anywhere.
type ownership struct {
	// Owner is as stored or, for a profile that has none, as it would be stored for this user.
	store.Owner
	stored bool
	// stranger says that the profile belongs to another user@host.
	stranger bool
}

// playsAs is the id that a user's seats and decks go under. A stranger gets one that owns nothing.
func (o ownership) playsAs(user chat.User) string {
	if o.stranger {
		return "stranger:" + user.Mask
	}
	return cmp.Or(o.Player, user.ID)
}

// ownershipOf looks up a user who has the id that their network gave them.
func (t *table) ownershipOf(user chat.User) (ownership, error) {
	if user.Proof == chat.Verified {
		return ownership{}, nil
	}
	network := t.key.network
	owner, stored, err := t.store.Owner(network, user.ID)
	if !stored {
		owner = store.Owner{Network: network, Player: user.ID, Holder: user.ID, Address: user.Address()}
	}
	stranger := owner.Address != "" && !slices.Contains(t.addressesOf(network, user), owner.Address)
	return ownership{Owner: owner, stored: stored, stranger: stranger}, err
}

// addressesOf lists a user's user@host, and the one that the bot saw it change from, as when a cloak is put on.
func (h *Hub) addressesOf(network string, user chat.User) []string {
	if first, _, changed := h.firstAddresses.get(playerKey{scope: network, id: user.Mask}, h.clock.Now()); changed {
		return []string{user.Address(), first}
	}
	return []string{user.Address()}
}

// followAddress remembers where someone came from, through changes of host and nick.
func (h *Hub) followAddress(network string, before, after chat.User) {
	addresses := h.addressesOf(network, before)
	if first := addresses[len(addresses)-1]; first != after.Address() && first != "" {
		h.firstAddresses.put(playerKey{scope: network, id: after.Mask}, first, h.clock.Now(), hostChangeMemory)
	}
}

// recognise gives the sender the id that they play under. Moves go by the seat, and do without it.
func (r *request) recognise() error {
	if r.own != nil {
		return nil
	}
	own, err := r.ownershipOf(r.sender)
	if err == nil {
		r.own, r.From.ID = &own, own.playsAs(r.sender)
	}
	return err
}

// useProfile recognises the sender, and binds to them a stored profile that has no address yet.
func (r *request) useProfile() error {
	if err := r.recognise(); err != nil || !r.own.stored || r.own.Address != "" {
		return err
	}
	r.own.Address = r.sender.Address()
	return r.store.SetOwner(r.own.Owner)
}

// needOwnProfile is useProfile for a command that strangers may not use.
func (r *request) needOwnProfile() error {
	if err := r.useProfile(); err != nil || !r.own.stranger {
		return err
	}
	return refuse("stranger", games.Args{"Nick": games.Text(r.sender.Name)})
}

// claimProfile binds a new profile to the sender, just before something is first kept in it.
// Until then a nick is nobody's, so that passing through under one takes it from nobody.
func (r *request) claimProfile() error {
	if err := r.needOwnProfile(); err != nil || r.own.stored || r.sender.Proof == chat.Verified {
		return err
	}
	err := r.store.SetOwner(r.own.Owner)
	r.own.stored = err == nil
	return err
}

// moveProfile gives a profile to a user, and with it any seat that it has. It refuses a nick that has another.
func (r *request) moveProfile(owner store.Owner, to chat.User, rulings ...store.Ruling) error {
	if other, taken, err := r.store.Owner(owner.Network, to.ID); err != nil {
		return err
	} else if taken && other.Player != owner.Player {
		return refuse("nick_taken", games.Args{"Nick": games.Text(to.Name)})
	}
	owner.Holder, owner.Address = to.ID, to.Address()
	if err := r.store.SetOwner(owner, rulings...); err != nil {
		return err
	}
	r.broadcast(chat.Place{Network: owner.Network}, func(t *table) {
		// Nobody gets a second seat at one table.
		if t.match == nil {
			return
		} else if _, seated := t.match.seatOf(to); !seated {
			t.followPlayer(func(s store.Seat) bool { return s.Taken && s.User.ID == owner.Player }, to)
		}
	})
	return nil
}

// nickOwner returns the owner of the profile that goes with a nick, on a network where nicks have profiles.
func (t *table) nickOwner(nick string) (store.Owner, bool, error) {
	nicknames, ok := t.network.Adapter.(chat.Nicknames)
	if !ok {
		return store.Owner{}, false, nil
	}
	return t.store.Owner(t.key.network, nicknames.NickID(nick))
}
