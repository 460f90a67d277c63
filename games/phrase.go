package games

// Phrase is a message in no language yet: the ID of a sentence in the language
// files, and the values that go into it.
type Phrase struct {
	ID   string
	Args Args
}

// Args are the values of a phrase by the names its sentence uses. A [Number]
// named Count also chooses between singular and plural.
type Args map[string]Value

// Value is a part of a message: a [Phrase], [Number], [Text], [Translated],
// [Code], [Seat], [FullName], [Call], [Score], [Joined] or [List].
type Value interface {
	isValue()
}

type (
	// Number is a whole number.
	Number int
	// Text is shown as it stands in every language. It may come from a user.
	Text string
	// Translated is a text by language tag, such as a card's. A language that is
	// missing gets the one under "en".
	Translated map[string]string
	// Code is something for the reader to type. A leading "!" stands for the
	// channel's command prefix.
	Code string
	// FullName shows a seat's name, where a bare [Seat] shows its abbreviation.
	FullName Seat
	// Call shows a seat's abbreviation and asks for that player's attention.
	Call Seat
	// Score is the life bracket, such as [10/11], in seat order.
	Score []int
	// List is an enumeration, worded like "a, b and c".
	List []Value
	// Joined is values with a separator between them.
	Joined struct {
		Separator string
		Values    []Value
	}
)

// Words joins values with spaces.
func Words(values ...Value) Joined { return Joined{Separator: " ", Values: values} }

// Parts joins the parts of a state line.
func Parts(values ...Value) Joined { return Joined{Separator: " · ", Values: values} }

func (Phrase) isValue()     {}
func (Number) isValue()     {}
func (Text) isValue()       {}
func (Translated) isValue() {}
func (Code) isValue()       {}
func (Seat) isValue()       {}
func (FullName) isValue()   {}
func (Call) isValue()       {}
func (Score) isValue()      {}
func (List) isValue()       {}
func (Joined) isValue()     {}
