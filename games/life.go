package games

// Living is a [Correctable] state that tells the life which SetLife sets, so that a
// moderator can also add to it or take from it.
type Living interface {
	Life(Seat) int
}
