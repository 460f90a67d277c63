package chat

import "strings"

// Proof is how far a network vouches for a user.
type Proof int

const (
	// Verified users have an account: on Discord, at the terminal, or logged in on IRC.
	Verified Proof = iota
	// Unverified users are on a network that has no accounts.
	Unverified
	// Guest users are on a network that has accounts, and are not logged in.
	Guest
)

// User is a person on a network.
type User struct {
	// ID owns the profile and the ranking: a Discord id, an IRC account or,
	// failing that, a nick. It is unique within the network.
	ID string
	// Name is what others see, and where IRC delivers private replies.
	Name string
	// Handle is a second name that others may type, such as a Discord username.
	Handle string
	// Mask is IRC's nick!user@host, case-folded. Other platforms leave it empty.
	Mask  string
	Proof Proof
}

// Is reports whether other is the person that u was taken from. A nick can pass
// to a stranger, so without an account the whole mask has to match.
func (u User) Is(other User) bool {
	if u.Proof == Verified {
		return other.Proof == Verified && u.ID == other.ID
	}
	return u.Mask == other.Mask
}

// Address is the user@host of the mask, and empty where that is not known.
func (u User) Address() string {
	_, address, _ := strings.Cut(u.Mask, "!")
	return address
}

// Rank is the authority that the platform gives a user in a channel.
type Rank int

// Each rank includes those before it.
const (
	Member Rank = iota
	Moderator
	Admin
)
