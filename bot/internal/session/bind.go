package session

import (
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// bind is an admin's way to give a profile back to an owner who has moved without a password.
// "!BIND Ana" gives it to whoever is Ana now, and "!BIND Ana to Ann" to Ann.
func (r *request) bind() error {
	if err := r.checkSocietyAdmin(); err != nil {
		return err
	}
	profile, owner, err := r.takeOwner()
	if err != nil {
		return err
	}
	user, err := r.takeNewOwner(profile.user.Name)
	if err != nil {
		return err
	}
	ruling := r.ruling(store.BindRuling)
	// The password may be a thief's, or forgotten.
	ruling.Subject, owner.PasswordHash = owner.Player, ""
	if err := r.moveProfile(owner, user, ruling); err != nil {
		return err
	}
	r.say(nil, chat.Play, announcement(ruling, games.Args{"Who": profile.nick(), "Owner": personOf(user).nick()}))
	return nil
}

// takeOwner removes the name of a profile that is bound to an address.
func (r *request) takeOwner() (person, store.Owner, error) {
	in := recordsOf(r.commands.Games()...)
	// A profile that has only decks is in no game's records.
	nick, _, _ := strings.Cut(strings.TrimSpace(r.args), " ")
	nick = strings.Trim(nick, "@,:")
	if owner, bound, err := r.nickOwner(nick); err != nil {
		return person{}, owner, err
	} else if bound {
		in.others = []person{personOf(chat.User{ID: owner.Player, Name: nick})}
	}
	found, err := r.takeName(in)
	if err != nil {
		return person{}, store.Owner{}, err
	}
	p, err := r.only(found.fits, found)
	if err != nil {
		return p, store.Owner{}, err
	}
	owner, bound, err := r.store.Owner(r.key.network, p.profile)
	if err == nil && !bound {
		err = refuse("not_bound", games.Args{"Who": p.nick()})
	}
	return p, owner, err
}

// takeNewOwner removes the nick of someone in the channel, or else goes by the usual one.
func (r *request) takeNewOwner(usual string) (chat.User, error) {
	nick, named := usual, r.takeWord("to", "para", "pra")
	word, rest, _ := strings.Cut(strings.TrimSpace(r.args), " ")
	word = strings.Trim(word, "@,:")
	if _, present := r.userCalled(word); present && !named && rest != "" {
		return chat.User{}, r.usage()
	} else if present || named {
		nick, r.args = word, rest
	}
	user, present := r.userCalled(nick)
	switch {
	case present && user.Proof == chat.Verified:
		return user, refuse("owner_has_account", games.Args{"Nick": games.Text(nick)})
	case user.Address() == "":
		return user, refuse("owner_absent", games.Args{"Nick": games.Text(nick)})
	}
	return user, nil
}

// userCalled finds someone in the channel by nick, with the id that their network gives them.
func (r *request) userCalled(nick string) (chat.User, bool) {
	for _, user := range r.usersInChannel(nick) {
		if goesBy(user, nick) {
			return user, true
		}
	}
	return chat.User{}, false
}
