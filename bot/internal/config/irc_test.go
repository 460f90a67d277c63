package config_test

import (
	"reflect"
	"strings"
	"testing"

	"duelbot/bot/internal/chat/irc"
)

func ircWith(more string) string {
	return `irc: [{name: a, server: "irc.example.org:6697", channels: ["#a"], ` + more + "}]\n"
}

func TestARateIsACapOnlyWhereOneIsWritten(t *testing.T) {
	for text, want := range map[string]*irc.Rate{
		"":                      nil,
		"rate: {burst: 9}":      {Burst: 9, PerSecond: 1},
		"rate: {per_second: 2}": {Burst: 4, PerSecond: 2},
		"rate: {per_second: 0}": {Burst: 4},
	} {
		c, err := load(t, t.TempDir(), ircWith(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := c.IRC[0].Rate; !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestNickServ(t *testing.T) {
	c, err := load(t, t.TempDir(), ircWith("nickserv: {user: bot, password: hunter2}"))
	if err != nil || c.IRC[0].NickServ != (irc.NickServ{User: "bot", Password: "hunter2"}) {
		t.Errorf("got %+v, %v", c.IRC, err)
	}
	for text, want := range map[string]string{
		"nickserv: {user: bot}":                    "NICKSERV_PASSWORD",
		`nickserv: {password: ""}`:                 "password",
		"nickserv: {user: a b, password: hunter2}": "must be one word",
		"nickserv: hunter2":                        "",
	} {
		_, err := load(t, t.TempDir(), ircWith(text))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want an error that says %q and no password", text, err, want)
		}
	}
}
