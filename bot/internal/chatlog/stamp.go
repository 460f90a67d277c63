package chatlog

import (
	"strings"
	"unicode"
)

const (
	// maxStampStart is how far into a line its time may start: after a name and a long date.
	maxStampStart = 160
	maxStampBytes = 96
	// maxGapBytes fits what joins a date to its clock, such as ", at" or a weekday.
	maxGapBytes = 24
	noClock     = -1
)

// stamp is the time in a line, and the text on each side of it.
type stamp struct {
	before, time, after string
	// day is the part of the time in front of the clock. Two times are on the same day if it is equal.
	day string
	// clock is in seconds from midnight, or noClock.
	clock int32
	// bracket is the one that opens the time, if any.
	bracket byte
}

// findStamp finds the first time in a line. It starts from figures that can only be a clock, a
// date or a Unix time, and takes in the brackets or the words of a date around them.
func findStamp(line string) (s stamp, found bool) {
	start, end, isClock := findFigures(line, 0, maxStampStart)
	if start == end {
		return stamp{}, false
	}
	clockAt, clockEnd := start, end
	if !isClock {
		clockAt, clockEnd, isClock = findClockAfter(line, end)
	}
	if !isClock && mayBeTotals(line, start, end) {
		return stamp{}, false
	}
	if open, closed := bracketsAround(line, start, end); open < closed {
		start, end, s.bracket = open, closed, line[open]
	} else {
		if isClock {
			end = clockEnd
		}
		start, end = growLeft(line, start), growRight(line, end)
	}
	s.before, s.time, s.after = line[:start], line[start:end], line[end:]
	s.day, s.clock = s.time, noClock
	if isClock && clockEnd <= end {
		s.day, s.clock = strings.TrimLeft(line[start:clockAt], "[("), secondsOf(line[clockAt:end])
	}
	return s, true
}

// mayBeTotals says whether a date with no clock, such as 10/11/12, may as well be the life of three players.
// It is a date if it has a long year or a named month, follows Discord's dash, or has a speaker after it.
func mayBeTotals(line string, start, end int) bool {
	date := line[start:end]
	return len(date) <= len("10/11/12") && !hasLetter(date) && countDigits(date) <= 2 && countDigits(date[len(date)-3:]) < 3 &&
		!strings.HasSuffix(line[:start], "— ") && !strings.ContainsAny(line[end:], "<>:")
}

// isStamp says whether text is a time and no more.
func isStamp(text string) bool {
	s, found := findStamp(strings.TrimSpace(text))
	return found && s.before == "" && s.after == ""
}

// findFigures finds the first clock, date or Unix time that starts in line[from:limit].
func findFigures(line string, from, limit int) (start, end int, isClock bool) {
	for at := from; at < min(len(line), limit); at++ {
		if !isDigit(line[at]) {
			continue
		}
		digits := countDigits(line[at:])
		if size := dateSize(line[at:], digits); size > 0 {
			return at, at + size, false
		}
		// A dot makes a clock only where a time is to be expected, since 20.10 is also a number.
		dotted := strings.HasPrefix(line[at+digits:], ".") && (from > 0 || at == 0 || line[at-1] == '[' || strings.Contains(line[:at], "— "))
		if size := clockSize(line[at:], digits, dotted); size > 0 {
			return at, at + size, true
		}
		if from, to := ageAround(line, at, at+digits); from < to {
			return from, to, false
		}
		if (digits == len("1700000000") || digits == len("1700000000000")) && line[at] == '1' && (at == 0 || strings.IndexByte("@[(|\t", line[at-1]) >= 0) {
			return at, at + digits + fractionSize(line[at+digits:]), false
		}
		at += digits
	}
	return 0, 0, false
}

// ageAround returns the time that a number is part of, if that is as in "5 minutes ago" or "há 5 minutos".
func ageAround(line string, start, end int) (from, to int) {
	unit, after, _ := strings.Cut(strings.TrimPrefix(line[end:], " "), " ")
	switch {
	case after != "" && after != "ago" && after != "atrás", !ageUnits[strings.TrimSuffix(unit, "s")]:
		return 0, 0
	case after != "":
		return start, len(line)
	case strings.HasSuffix(line[:start], "há "):
		return start - len("há "), len(line)
	default:
		return 0, 0
	}
}

// findClockAfter finds the clock that belongs to a date.
func findClockAfter(line string, dateEnd int) (start, end int, found bool) {
	start, end, found = findFigures(line, dateEnd, dateEnd+maxGapBytes)
	if !found {
		return 0, 0, false
	}
	gap := line[dateEnd:start]
	return start, end, len(gap) <= 2 || !strings.ContainsAny(gap, ":<>") && strings.Count(gap, "\t")+strings.Count(gap, "|") <= 1
}

// clockSize measures 9:04, 21:04:05.123, 21h04, 21 h 04 or 21時04分, given how many digits it starts with.
func clockSize(text string, digits int, dotted bool) int {
	rest := text[digits:]
	size := digits
	switch {
	case digits > 2 || rest == "":
		return 0
	case rest[0] == ':', rest[0] == 'h', rest[0] == '.' && dotted:
		size++
	case strings.HasPrefix(rest, "時"), strings.HasPrefix(rest, " h "):
		size += len("時") // both have three bytes
	default:
		return 0
	}
	if countDigits(text[size:]) != 2 || text[size] > '5' {
		return 0
	}
	size += 2
	if size < len(text) && text[size] == rest[0] && countDigits(text[size+1:]) == 2 {
		size += len(":05")
		size += fractionSize(text[size:])
	}
	return size
}

// dateSize measures a date of three parts, as in 24/03/2022, 04-Mar-20 or 2025年5月7日. Two parts are life totals.
func dateSize(text string, digits int) int {
	rest := text[digits:]
	if digits > 4 || len(rest) < len("/1/24") {
		return 0
	}
	if digits == 4 && strings.HasPrefix(rest, "年") {
		if day := strings.Index(rest[:min(len(rest), len("年12月31日"))], "日"); day > 0 {
			return digits + day + len("日")
		}
	}
	if rest[0] != '/' && rest[0] != '-' && rest[0] != '.' {
		return 0
	}
	month := strings.IndexByte(rest[1:min(len(rest), len("-Sept-"))], rest[0])
	if month <= 0 || (month > 2 || countDigits(rest[1:]) != month) && !dateWords[rest[1:1+month]] {
		return 0
	}
	last := countDigits(rest[month+2:])
	if last == 0 || last > 4 || last == 1 && digits < 4 {
		return 0
	}
	return digits + month + 2 + last
}

func fractionSize(text string) int {
	if len(text) > 1 && text[0] == '.' && isDigit(text[1]) {
		return 1 + countDigits(text[1:])
	}
	return 0
}

// secondsOf reads the clock that text starts with.
func secondsOf(text string) int32 {
	var parts [3]int32
	at := 0
	for part := range parts {
		for ; at < len(text) && isDigit(text[at]); at++ {
			parts[part] = parts[part]*10 + int32(text[at]-'0')
		}
		if strings.HasPrefix(text[at:], "時") || strings.HasPrefix(text[at:], " h ") {
			at += len("時")
		} else if at+1 < len(text) && text[at] != ' ' && isDigit(text[at+1]) && part < 2 {
			at++
		}
	}
	switch half := strings.TrimLeft(text[at:], " "); {
	case half == "":
	case half[0] == 'P', half[0] == 'p':
		parts[0] = parts[0]%12 + 12
	case half[0] == 'A', half[0] == 'a':
		parts[0] %= 12
	}
	return (parts[0]*60+parts[1])*60 + parts[2]
}

// bracketsAround returns the brackets that hold line[start:end], with those beside them that
// hold the rest of the time, as in "[Wednesday 7 May 2025] [20:10:09]". Any words may be inside.
func bracketsAround(line string, start, end int) (open, closed int) {
	open = start - 1
	for open >= 0 && line[open] != '[' && line[open] != '(' && line[open] != ']' && (line[open] != '<' || open > 0) {
		open--
	}
	if open < 0 {
		return 0, 0
	}
	closed = open + bracketSize(line[open:])
	if closed < end {
		return 0, 0
	}
	if first := bracketSize(line); first > 0 && first <= open && open-first <= 1 && isDatePart(line[:first]) {
		open = 0
	}
	next := strings.TrimPrefix(line[closed:], " ")
	if size := bracketSize(next); size > 0 {
		if from, to, _ := findFigures(next[:size], 0, size); from < to {
			closed = len(line) - len(next) + size
		}
	}
	return open, closed
}

// isDatePart tells "[7 May]" from a name in brackets.
func isDatePart(text string) bool {
	return isDigit(text[1]) || strings.ContainsFunc(text, unicode.IsDigit) && strings.Contains(text, " ") || dateWords[text[1:len(text)-1]]
}

// bracketSize measures the "[...]", "(...)" or "<20:10>" that text starts with.
func bracketSize(text string) int {
	var closer byte
	switch {
	case len(text) < 2:
		return 0
	case text[0] == '[':
		closer = ']'
	case text[0] == '(':
		closer = ')'
	case text[0] == '<' && isDigit(text[1]) && strings.Contains(text[:min(len(text), maxGapBytes)], ":"):
		closer = '>'
	default:
		return 0
	}
	return 1 + strings.IndexByte(text[:min(len(text), maxStampBytes)], closer)
}

// growLeft moves the start of a time back over the words of its date.
func growLeft(line string, start int) int {
	for limit := start - maxStampBytes; start > max(0, limit); {
		left := strings.TrimRight(line[:start], " ")
		rest, word := cutLastWord(left)
		_, earlier := cutLastWord(strings.TrimSuffix(rest, " "))
		// A wide gap ends a name, unless it pads a number, as in "Mar  4" or "7, 2025  8:10".
		isPadding := countDigits(line[start:]) == 1 && strings.HasPrefix(line[start+1:], " ") || isFigures(word) && isFigures(earlier)
		if start-len(left) > 1 && !isPadding {
			return start
		}
		isMonth := isFigures(earlier) && isDigit(line[start]) && hasLetter(word) // as any word between two numbers is
		if !isFigures(word) && !isDateWord(word) && !isMonth {
			return start - gluedDaySize(left, line[len(left):start])
		}
		start = len(rest)
	}
	return start
}

// gluedDaySize measures the day in "LiraToday ", as Discord's window used to be copied.
func gluedDaySize(text, space string) int {
	for _, day := range [...]string{"Today", "Yesterday", "Last", "Hoje", "Ontem", "Hoy", "Ayer", "今日", "昨日"} {
		if strings.HasSuffix(text, day) {
			return len(day) + len(space)
		}
	}
	return 0
}

// growRight moves the end of a time on over its half of the day, its zone or its date.
func growRight(line string, end int) int {
	for at, limit := end, end+maxStampBytes; at < min(len(line), limit); {
		from := at
		if line[from] == ' ' {
			from++
		}
		word := firstWord(line[from:])
		at = from + len(word)
		bare := strings.TrimRight(word, ",:")
		switch {
		case word == "":
			return end
		case clockWords[bare], from == end && isZone(bare):
			end = from + len(bare)
		case isFigures(strings.TrimLeft(word, "+-")) && (len(bare) >= len("2025") || from > end+2):
			end = from + len(bare)
		case word != "," && !isDateWord(word): // these count only if more of the time follows
			return end
		}
	}
	return end
}

func isZone(word string) bool {
	return word == "Z" || len(word) > 2 && (word[0] == '+' || word[0] == '-') && isFigures(word[1:])
}

// firstWord stops at "<" too, since some themes put no space before the nick.
func firstWord(text string) string {
	for at := range len(text) {
		if char := text[at]; char == ' ' || char == '\t' || char == '<' || char == '|' && at > 0 {
			return text[:at]
		}
	}
	return text
}

func cutLastWord(text string) (rest, word string) {
	at := len(text)
	for at > 0 && text[at-1] != ' ' && text[at-1] != '\t' {
		at--
	}
	return text[:at], text[at:]
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

func countDigits(text string) int {
	size := 0
	for size < len(text) && isDigit(text[size]) {
		size++
	}
	return size
}

// isFigures accepts a number of a date, as in "4,", "7th", "07/05" or "2025년".
func isFigures(word string) bool {
	if word == "" || !isDigit(word[0]) || word[len(word)-1] == ':' {
		return false
	}
	switch strings.TrimLeft(strings.TrimRight(word, ".,"), "0123456789:/.-") {
	case "", "st", "nd", "rd", "th", "º", "er", "년", "월", "일":
		return true
	default:
		return strings.Contains(word, "月")
	}
}

// hasOtherDigits looks for the digits of other scripts, such as Thai or Arabic.
func hasOtherDigits(text string) bool {
	for at := range len(text) {
		if text[at] >= 0xD9 { // the first byte of Arabic, which has the first of them
			return strings.ContainsFunc(text[at:], func(char rune) bool { return char > unicode.MaxLatin1 && unicode.IsDigit(char) })
		}
	}
	return false
}

// withPlainDigits rewrites every digit as 0 to 9.
func withPlainDigits(line string) string {
	return strings.Map(func(char rune) rune {
		if char <= unicode.MaxLatin1 || !unicode.IsDigit(char) {
			return char
		}
		zero := char
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (char-zero)%10
	}, line)
}
