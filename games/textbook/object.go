package textbook

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// isObject tells {"id": "R", "children": [...]} from a dictionary of children.
func isObject(it *item) bool {
	return slices.ContainsFunc(it.children, func(field *item) bool {
		switch strings.ToLower(field.label) {
		case "children", "value", "val", "utility", "score", "visits":
			return true
		case "tree":
			return len(it.children) > 1 || field.bracket == '{'
		}
		return false
	})
}

// scalar gives a field's value as text, or "" if it is a list.
func (it *item) scalar() string {
	if it.hasValue && it.bracket == 0 {
		return formatNumber(it.value)
	}
	return it.word
}

func (it *item) isNull() bool {
	return !it.quoted && slices.Contains([]string{"null", "none", "nil", "undefined"}, strings.ToLower(it.word))
}

// readObject turns an object's fields into the node that they describe.
func (d *document) readObject(it *item, depth int) error {
	fields := it.children
	if depth == 0 && slices.ContainsFunc(fields, func(field *item) bool { return strings.EqualFold(field.label, "tree") }) {
		return d.readCase(it)
	}
	// The key that this object stands under is kept apart from its own name.
	key := it.label
	it.label, it.children, it.bracket = "", nil, 0
	var wins, visits *item
	seen := map[string]bool{}
	for _, field := range fields {
		name := strings.ToLower(field.label)
		if seen[name] {
			return field.errorf("the field %s is given twice", plaintext.Quote(field.label))
		}
		switch seen[name] = true; {
		case name == "":
			return field.errorf(`expected a field, such as "value": 3`)
		case field.isNull():
		case name == "wins":
			wins = field
		case name == "visits":
			visits = field
		default:
			if err := d.readField(it, name, field); err != nil {
				return err
			}
		}
	}
	if key != "" {
		// A case's "tree" is opened by readCase, which finds the name in move.
		if strings.EqualFold(key, "tree") && depth == 1 {
			it.move, it.label = it.label, key
		} else {
			it.label = key
		}
	}
	if (wins == nil) != (visits == nil) {
		return it.errorf(`"wins" and "visits" go together, and this node has only one of them`)
	} else if wins != nil {
		return d.setTally(it, wins.scalar()+"/"+visits.scalar(), wins.place)
	}
	return nil
}

func (d *document) readField(it *item, name string, field *item) error {
	text := field.scalar()
	if name == "children" && field.bracket != 0 {
		if len(field.children) > 0 {
			it.children, it.bracket = field.children, '['
		}
		return nil
	}
	if text == "" || name == "children" {
		return field.errorf(`cannot read the field %s; a node has "id", "value", "kind", "probability" and a list of "children"`, plaintext.Quote(field.label))
	}
	switch name {
	case "id", "name", "label":
		if it.label == "" || name != "id" {
			it.label = text
		}
	case "move", "action":
		it.move = text
	case "value", "val", "utility", "score":
		return it.setValue(text, field.place)
	case "probability", "prob", "p":
		return it.setOdds(text, field.place)
	case "kind", "type", "player", "turn", "node_type", "nodetype":
		if kind, ok := kindOf(text); ok {
			return it.setKind(kind, field.place)
		} else if !strings.EqualFold(text, "leaf") && !strings.EqualFold(text, "terminal") {
			return field.errorf("%s is not a kind of node; the kinds are max, min and chance", plaintext.Quote(text))
		}
	case "max", "ismax", "is_max", "maximizing", "ismaximizing", "is_maximizing":
		isMax, err := strconv.ParseBool(text)
		if err != nil {
			return field.errorf("%s is true or false, not %s", plaintext.Quote(field.label), plaintext.Quote(text))
		}
		if isMax {
			return it.setKind(games.Max, field.place)
		}
		return it.setKind(games.Min, field.place)
	default:
		d.notef("ignored the field %s", plaintext.Quote(field.label))
	}
	return nil
}

// readCase reads a line of the protocol of check: a tree, and how to search it.
func (d *document) readCase(it *item) error {
	for _, field := range it.children {
		var err error
		switch text := field.scalar(); strings.ToLower(field.label) {
		case "tree":
			*it = *field
			it.label, it.move = field.move, ""
		case "algo", "ties":
			d.defaults[strings.ToLower(field.label)] = strings.ToLower(text)
		case "agents":
			d.agents, err = wholeNumber("agents", text, field.place, maxAgents)
		case "depth":
			_, err = wholeNumber("depth", text, field.place, math.MaxInt32)
			d.defaults["depth"] = text
		default:
			d.notef("ignored the field %s", plaintext.Quote(field.label))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func wholeNumber(what, text string, at place, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return 0, at.errorf("%s takes a whole number from 1 to %d, not %s", what, most, plaintext.Quote(text))
	}
	return n, nil
}
