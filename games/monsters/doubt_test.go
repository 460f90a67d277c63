package monsters

import (
	"testing"

	"duelbot/games"
	"duelbot/games/internal/playtest"
)

func TestOnlyDoneThrowsAManualCardAway(t *testing.T) {
	for line, code := range map[string]string{
		"pass": "still_resolving", "no": "still_resolving", "ok": "not_carried_out", "end": "not_carried_out",
		"set h2; end": "not_carried_out", "attack": "not_carried_out", "activate Spark": "not_carried_out", "done?": "question",
		"pass turn": "not_carried_out",
	} {
		t.Run(line, func(t *testing.T) {
			d := layImported(t, scene{ann: half{hand: "Scroll, Sting, Spark", monsters: "Soldier"}, bob: half{hand: "Pawn"}})
			d.ann("activate Scroll pay 500")
			d.bob("discard Pawn")
			d.refuse(ann, line, code)
			d.want("wait: manual ann", "chain: Scroll")
			d.ann("done")
			d.want("wait: open ann", "g: Scroll")
		})
	}
}

func TestACardThatOnlyStaysNeedsNoDone(t *testing.T) {
	for activation, refused := range map[string]bool{
		"Totem Pole": false, "Shovel on m1": false, "Totem Pole pay 500": true, "Shovel on g1": true,
	} {
		t.Run(activation, func(t *testing.T) {
			d := layImported(t, scene{ann: half{hand: "Totem Pole, Old Shovel", monsters: "Soldier", grave: "Giant"}})
			d.ann("activate " + activation)
			if refused {
				d.refuse(ann, "end", "not_carried_out")
				return
			}
			d.ann("end")
			d.want("turn: 4 bob main", "#s: 1")
		})
	}
}

func TestOnlyDoneEndsSiding(t *testing.T) {
	d := lay(t, scene{settings: "match=true"})
	d.ann("concede")
	for _, line := range []string{"no", "não", "pass", "ok"} {
		d.refuse(ann, line, "still_siding")
	}
	d.refuse(ann, "pronto?", "question")
	d.ann("done")
	d.want("wait: siding bob")
}

func TestConcedeActsOnlyAlone(t *testing.T) {
	d := lay(t, scene{})
	for _, line := range []string{
		"concede?", "concede ？", "render não", "render a", "concede 2", "concede; end", "end; concede", "battle and concede", "/msg entregar?",
	} {
		d.refuse(ann, line, "concede_alone")
	}
	_, err := d.Parse(ann, games.Line{Text: "render"})
	if got := playtest.Refusal(err).ID; got != "monsters.refused.concede_alone" {
		t.Errorf("an unmarked line gave %v, want a question", err)
	}
	running := d.state
	for _, line := range []string{"concede", "RENDER!", "/msg concede."} {
		d.match.Take(running, nil)
		d.ann(line)
		d.want("result: bob conceded")
		d.hears(bob, "does.concede", true)
	}
}

func TestADoubtfulAnswerAgreesToNothing(t *testing.T) {
	d := layImported(t, scene{ann: half{hand: "Scroll"}})
	d.ann("by h1: damage 8000")
	for line, code := range map[string]string{"ok?": "question", "yes?": "question", "yes but why": "not_now", "ok não": "usage"} {
		d.refuse(bob, line, code)
	}
}
