package kings

import (
	"slices"

	"duelbot/games"
)

// This file keeps cards that set each other off from holding up a duel. The rulings
// are in docs/kings-rules.md.

const (
	// maxTriggers is how many timing abilities may fire in a turn.
	maxTriggers = 100
	// maxQuestions is how many choices and counter windows one play, ability, attack
	// or change of turn may lead to.
	maxQuestions = 30
	// maxActions is how many plays and cost abilities a turn may have.
	maxActions = 50
)

// countStep follows each step of the rules, and stops a loop that is past a limit.
func (p *play) countStep() {
	p.steps++
	if p.Wait.Kind != "" {
		p.Asked++
	}
	if p.steps-p.stepsBeforeTurn >= games.MaxSteps {
		// The attacks that are left can still be declared.
		p.Tasks = slices.DeleteFunc(p.Tasks, func(t task) bool { return t.Kind == taskVolley })
		p.stopLoop()
	} else if p.Asked > maxQuestions {
		p.stopLoop()
	}
}

// stopLoop drops the timing abilities that are waiting, and lets no more fire this
// turn. What is under way finishes, which takes few steps once nothing new can start.
func (p *play) stopLoop() {
	if !p.Looped {
		p.Looped, p.Triggered = true, nil
		p.tell(event{What: loopStopped})
	}
}

const (
	loopStopped = "news.loop"
	// maxTold is the most events that an input tells in full of one turn. An input
	// reaches into two turns at most, and ends with a few events of its own.
	maxTold = games.MaxEvents/2 - 10
	// Of a story that is cut, these many events and card texts are kept.
	keptEvents, keptTexts = 6, 12
)

// shortenStory cuts what has been told since the input or the turn began, if it holds
// a loop or is too long to read. The players then get their hands afresh.
func (p *play) shortenStory() {
	told := p.events[p.toldBeforeTurn:]
	looped := slices.ContainsFunc(told, func(e games.Event) bool { return e.Kind() == event{What: loopStopped}.Kind() })
	if !looped && len(told) <= maxTold {
		return
	}
	var kept []games.Event
	events, texts := 0, 0
	for _, e := range told {
		public, isPublic := e.(event)
		hidden, _ := e.(secret)
		switch {
		case public.What == cardText || hidden.Event.What == cardText:
			if texts++; texts <= keptTexts {
				kept = append(kept, e)
			}
		case isPublic && public.What != loopStopped:
			if events++; events <= keptEvents {
				kept = append(kept, e)
			}
		}
	}
	p.events, p.remind = append(p.events[:p.toldBeforeTurn], kept...), [2]bool{true, true}
	if looped {
		p.tell(event{What: loopStopped})
	} else {
		p.tell(event{What: "news.shortened"})
	}
}
