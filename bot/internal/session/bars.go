package session

import (
	"regexp"
	"slices"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// strayTime finds, in a folded reason, a time that was meant for the bar and could not be read, or a second one.
var strayTime = regexp.MustCompile(`^\d+($| )|\b(\d+ ?(d|h|m|min|w)|ate|until|hoje|today|amanha|tomorrow|dias|days|horas|hours|semanas?|weeks?|minutos|minutes)\b`)

// bar keeps players from this channel's duels, for a time or until the bar is lifted.
func (r *request) bar() error {
	// "!BAR 1d Troll" has the time first.
	lasts, rest, _ := cutDuration(r.args)
	if found, err := r.matchName(r.args, directory{}); err == nil && found.fits != nil {
		lasts, rest = 0, r.args
	}
	r.args = rest
	people, err := r.takePeople(recordsOf(r.commands.Games()...), r.anyPerson)
	if err != nil {
		return err
	}
	if lasts == 0 {
		lasts = r.takeDuration()
	}
	if strayTime.MatchString(r.bareReason()) {
		return refuse("bar_unit", nil)
	}
	ruling := r.ruling(store.BarRuling)
	var bars []store.Bar
	for _, p := range people {
		bar, err := r.barOn(p)
		if err != nil {
			return err
		}
		if lasts > 0 {
			bar.Until, ruling.Amount = ruling.At.Add(lasts), int(lasts/time.Second)
		}
		bars = append(bars, bar)
	}
	if err := r.store.SetBars(bars, ruling); err != nil {
		return err
	}
	what := phrase("ruling.bar", games.Args{"Who": nicksOf(people), "Count": games.Number(len(people))})
	if lasts > 0 {
		what = phrase("ruling.for_time", games.Args{"What": what, "Time": lang.Duration(lasts)})
	}
	r.say(nil, chat.Play, ruled(ruling, what))
	return nil
}

// anyPerson narrows a name down to anyone but the computer.
func (r *request) anyPerson(found nameMatch) (person, error) {
	return r.only(those(found.fits, func(p person) bool { return p.profile != "" }), found)
}

func nicksOf(people []person) (nicks games.List) {
	for _, p := range people {
		nicks = append(nicks, p.nick())
	}
	return nicks
}

// barOn is a bar on a person, and on the address that they come from or last came from.
func (r *request) barOn(p person) (store.Bar, error) {
	bar := store.Bar{Player: p.user.ID, Nick: p.user.Name, Address: p.user.Address()}
	// Barring an opponent would be a ruling on one's own duel.
	if p.seated() {
		if err := r.impartial(r.match.Match); err != nil {
			return bar, err
		}
	}
	if bar.Address != "" {
		return bar, nil
	}
	owner, _, err := r.store.Owner(r.key.network, p.profile)
	bar.Address = owner.Address
	return bar, err
}

func (r *request) unbar() error {
	bars, err := r.store.Bars(r.Channel.Network, r.Channel.ID, r.clock.Now())
	switch {
	case err != nil:
		return err
	case len(bars) == 0:
		return refuse("nobody_barred", nil)
	case r.args == "":
		return r.nameBarred(bars)
	}
	in := recordsOf(r.commands.Games()...)
	for _, bar := range bars {
		in.others = append(in.others, personOf(chat.User{ID: bar.Player, Name: bar.Nick}))
	}
	people, err := r.takePeople(in, func(found nameMatch) (person, error) {
		barred := those(found.fits, func(p person) bool { return slices.ContainsFunc(bars, p.isUnder) })
		if barred == nil {
			return person{}, r.nameBarred(bars)
		}
		return r.only(barred, found)
	})
	if err != nil {
		return err
	}
	bars = slices.DeleteFunc(bars, func(bar store.Bar) bool {
		return !slices.ContainsFunc(people, func(p person) bool { return p.isUnder(bar) })
	})
	if slices.ContainsFunc(bars, r.isUnder) {
		return refuse("own_bar", nil)
	}
	ruling := r.ruling(store.UnbarRuling)
	if err := r.store.SetBars(bars, ruling); err != nil {
		return err
	}
	r.say(nil, chat.Play, announcement(ruling, games.Args{"Who": nicksOf(people), "Count": games.Number(len(people))}))
	return nil
}

func (p person) isUnder(bar store.Bar) bool { return bar.Holds(p.user) || bar.Player == p.profile }

// isUnder reports whether a bar holds for the sender: by profile, by nick or by address.
func (r *request) isUnder(bar store.Bar) bool {
	return bar.Holds(r.From) || bar.Holds(r.sender) || bar.Address != "" && slices.Contains(r.addressesOf(r.key.network, r.sender), bar.Address)
}

// nameBarred is the refusal that lists who is barred.
func (r *request) nameBarred(bars []store.Bar) error {
	var list games.List
	for _, bar := range bars[:min(len(bars), rankingLength)] {
		var who games.Value = games.Text(names.Display(bar.Nick))
		if !bar.Until.IsZero() {
			who = phrase("barred_for", games.Args{"Who": who, "Time": lang.Duration(bar.Until.Sub(r.clock.Now()))})
		}
		list = append(list, who)
	}
	return refuse("not_barred", games.Args{"Barred": list})
}

// checkNotBarred refuses a sender who is barred in this channel, or in the one that its thread hangs from.
func (r *request) checkNotBarred() error {
	now := r.clock.Now()
	for _, channel := range []string{r.Channel.ID, r.Channel.Parent} {
		if channel == "" {
			continue
		}
		bars, err := r.store.Bars(r.Channel.Network, channel, now)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(bars, r.isUnder); i >= 0 && bars[i].Until.IsZero() {
			return refuse("barred", nil)
		} else if i >= 0 {
			return refuse("barred_until", games.Args{"Time": lang.Duration(bars[i].Until.Sub(now))})
		}
	}
	return nil
}
