package monsters

import "testing"

func TestM4_OneNormalSummonOrSetATurn(t *testing.T) {
	for _, first := range []string{"summon h1", "set h1"} {
		d := lay(t, scene{ann: half{hand: "Soldier, Scout, Pawn, Rally"}})
		d.ann(first)
		d.refuse(ann, "summon Scout", "summon_used")
		d.refuse(ann, "set h2", "summon_used")
		d.ann("activate Rally; summon Scout")
		d.refuse(ann, "summon Pawn", "summon_used")
		d.nextTurn()
		d.nextTurn()
		d.ann("summon Pawn")
		d.want("#m: 3")
	}
}
