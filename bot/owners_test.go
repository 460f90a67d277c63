//go:build unix

package bot_test

import (
	"path/filepath"
	"strings"
	"testing"

	"duelbot/bot/internal/chat/irc/irctest"
)

func TestOnARealServerAProfileIsItsOwners(t *testing.T) {
	t.Parallel()
	const password = "correct-horse"
	r := newRoom(t, irctest.NgIRCd)
	bot := r.serve(t, "log: {level: debug}\n"+r.config())
	inPrivate := func(who, text string) string {
		r.people[who].Drain("duelbot")
		r.people[who].Say("duelbot", text)
		return r.people[who].Expect(`^:duelbot!\S+ \S+ ` + who + ` :`)
	}

	pia := r.enter("Pia", "pia")
	r.exchange("Pia", "!DUELO")
	r.exchange("DAT", "!ATAQUE")
	r.exchange("Pia", "!ATAQUE")
	contains(t, r.exchange("Pia", "duelbot, desistir conta como derrota?"), "do you want to give up")
	contains(t, inPrivate("Pia", "senha "+password), "Your password is set")
	pia.Rename("Pia_afk")
	r.exchange("Pia", "!RESIGN")
	contains(t, r.next(), "DAT wins")
	pia.Rename("Pia")
	contains(t, r.exchange("Pia", "!DUELO"), "ranked duel [14/15]")
	pia.Quit()
	contains(t, r.next(), "Pia has left, so the challenge lapses")
	contains(t, r.exchange("DAT", "!PROFILE Pia"), "Pia · 14 PV")

	r.enter("Pia", "other")
	contains(t, r.exchange("Pia", "!MAGO Boba"), "belongs to another user@host")
	contains(t, r.exchange("Pia", "!DUELO"), "friendly duel")
	contains(t, r.next(), "belongs to another user@host")
	r.exchange("Pia", "!SAIR")
	contains(t, inPrivate("Pia", "login wrong-horse"), "not the password")
	contains(t, inPrivate("Pia", "login "+password), "Welcome back")
	contains(t, r.exchange("Pia", "!PERFIL"), "14 PV")

	contains(t, r.exchange("BoS", "!BARRAR Pia 1d"), "for 1 day")
	r.people["Pia"].Rename("Santa")
	contains(t, r.exchange("Pia", "!DUELO"), "Santa, a moderator has barred you")

	bot.stop()
	if strings.Contains(bot.log.String(), "-horse") || strings.Contains(readFile(t, filepath.Join(bot.folder, "duelbot.db")), "-horse") {
		t.Error("a password is in the log or the database")
	}
}
