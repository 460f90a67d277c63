package session

import (
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

const (
	// minPassword is in characters, and maxPassword in bytes, since bcrypt takes no more.
	minPassword = 8
	maxPassword = 72
)

// lostPassword is what someone says who has lost their password, or asks about it.
var lostPassword = regexp.MustCompile(`^(\pL+ )*(esque\pL+|perdi\pL*|forg[oe]t\pL*|recuperar|\pL+\?+)( |$)`)

// passwordTries lets one host guess little, and one host alone lock nobody out.
var passwordTries = store.TryLimits{Window: time.Hour, ByHost: 5, AtProfile: 20}

// holdsPassword reports whether a request's text must be kept from the games and the backlog.
func (r *request) holdsPassword() bool {
	return r.command.ID == command.Password || r.command.ID == command.Login
}

// passwordWords returns the arguments of a command that takes a password, if it may be used here.
func (r *request) passwordWords() ([]string, error) {
	words := strings.Fields(strings.TrimPrefix(r.tail, ": "))
	switch {
	case r.From.Proof == chat.Verified:
		return nil, refuse("has_account", nil)
	case len(words) == 0:
		return nil, r.usage()
	case !r.direct:
		return nil, refuse("password_public", nil)
	}
	return words, nil
}

// setPassword lets a profile's owner take it to another host or nick later.
func (r *request) setPassword() error {
	words, err := r.passwordWords()
	if err != nil {
		return err
	}
	password := words[0]
	if lostPassword.MatchString(games.Fold(r.args)) {
		return refuse("password_lost", nil)
	}
	if len(words) > 1 || utf8.RuneCountInString(password) < minPassword || len(password) > maxPassword {
		return refuse("password_form", games.Args{"Min": games.Number(minPassword), "Max": games.Number(maxPassword)})
	}
	if err := r.needOwnProfile(); err != nil {
		return err
	}
	// Hashing is slow on purpose, so this is limited too.
	if err := r.countTry(r.own.Player); err != nil {
		return err
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	if err != nil {
		return err
	}
	owner := r.own.Owner
	owner.PasswordHash = string(hash)
	if err := r.store.SetOwner(owner); err != nil {
		return err
	}
	said := phrase("password.set", games.Args{"Nick": games.Text(r.From.Name)})
	if r.own.PasswordHash != "" {
		said.ID = "password.changed"
	}
	r.say(nil, chat.Aside, said)
	return nil
}

// login takes a profile to the sender's nick and host. Without a name it is the profile of the sender's nick.
func (r *request) login() error {
	words, err := r.passwordWords()
	if err != nil {
		return err
	} else if len(words) > 2 {
		return r.usage()
	}
	nick, password := r.From.Name, words[len(words)-1]
	if len(words) == 2 {
		nick = strings.Trim(words[0], "@,:")
	}
	owner, err := r.checkPassword(nick, password)
	if err != nil {
		return err
	}
	if err := r.moveProfile(owner, r.sender); err != nil {
		return err
	}
	r.say(nil, chat.Aside, phrase("password.accepted", games.Args{"Profile": games.Text(nick), "Nick": games.Text(r.From.Name)}))
	return nil
}

// checkPassword returns the owner of a nick's profile, if the password is theirs.
func (r *request) checkPassword(nick, password string) (store.Owner, error) {
	owner, _, err := r.nickOwner(nick)
	if err != nil {
		return owner, err
	} else if owner.PasswordHash == "" {
		return owner, refuse("no_password", nil)
	}
	if err := r.countTry(owner.Player); err != nil {
		return owner, err
	}
	if bcrypt.CompareHashAndPassword([]byte(owner.PasswordHash), []byte(password)) != nil {
		return owner, refuse("wrong_password", nil)
	}
	return owner, nil
}

// countTry goes by the host alone, since anyone can change the user name before it.
func (r *request) countTry(player string) error {
	_, host, _ := strings.Cut(r.sender.Address(), "@")
	allowed, err := r.store.CountTry(store.PasswordTry{Network: r.key.network, Player: player, Host: host, At: r.clock.Now()}, passwordTries)
	if err == nil && !allowed {
		return refuse("too_many_tries", nil)
	}
	return err
}
