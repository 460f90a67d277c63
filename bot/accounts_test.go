//go:build unix && long

package bot_test

import (
	"testing"

	"duelbot/bot/internal/chat/irc/irctest"
)

func TestOnANetworkWithAccountsPlayersAreTheirAccounts(t *testing.T) {
	t.Parallel()
	const password = "correct-horse"
	r := newRoom(t, irctest.InspIRCdWithAtheme)
	owner := r.server.Connect("duelbot", "owner")
	owner.Register(password)
	owner.Quit()
	r.serve(t, "irc:\n"+ircSection("test", r.server.Addr, "sasl: {user: duelbot, password: "+password+"}"))

	r.people["BoS"].Register(password)
	contains(t, r.exchange("BoS", "!DUELO"), "ranked duel")
	contains(t, r.exchange("DAT", "!ENTRAR"), "friendly duel")
	contains(t, r.next(), "DAT is not logged in")
	r.exchange("DAT", "!DESISTIR")
	contains(t, r.next(), "called off")

	r.people["DAT"].Register(password)
	playExample(t, 0, 3, r.exchange)

	// The thief has the very same nick!user@host, and the player comes back under another.
	r.people["DAT"].Quit()
	r.enter("DAT", "dat")
	contains(t, r.exchange("DAT", "!DESISTIR"), "that seat belongs to")
	r.people["DAT"] = r.enter("Datura", "elsewhere")
	r.people["DAT"].Login("DAT", password)
	playExample(t, 3, 5, r.exchange)

	r.ear.Raw("KICK " + channel + " duelbot")
	contains(t, r.next(), "I am back", "[10/11]")
	playExample(t, 5, 7, r.exchange)

	r.server.Restart()
	r.gather()
	r.people["BoS"].Login("BoS", password)
	r.people["DAT"].Login("DAT", password)
	r.catchUp()
	playExample(t, 7, len(example), r.exchange)
	contains(t, r.next(), "BoS wins", "BoS 16 PV (+1), DAT 14 PV (-1)")
}
