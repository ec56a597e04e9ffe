package challenge

import (
	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules/challenge"
	"solitaire/rules/wording"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// Invitation says whose challenge an attempt has, and what there is to beat. It shows none of their moves.
type Invitation struct {
	scene.Dialog
	x         Context
	attempt   *profile.Attempt
	challenge challenge.Challenge
	occasion  Occasion
	accuracy  accuracy
	spoken    bool // The dialog has been built, and so read out.
}

// Occasion is why an invitation is opened.
type Occasion uint8

// The occasions.
const (
	ToPlay        Occasion = iota // The challenge has just come to the table.
	AlreadyPlayed                 // It has come, and the player's own game of its deal has ended.
	ToGiveUp                      // The player has asked to compare before their game has ended.
)

// Invite opens an [Invitation].
func (x Context) Invite(a *profile.Attempt, c challenge.Challenge, o Occasion) *Invitation {
	i := &Invitation{Dialog: scene.Dialog{Context: x.Context}, x: x, attempt: a, challenge: c, occasion: o, accuracy: x.accuracyOf(c.Game)}
	x.Push(i)
	return i
}

// Update waits for the accuracy.
func (i *Invitation) Update(page *ui.Page) {
	if i.spoken && i.accuracy.poll() {
		i.Frame.Stale = true
		page.Say(scene.Labelled(msg.Of("challenge.accuracy"), i.accuracy.figure()))
	}
}

// Stop ends the work in the background.
func (i *Invitation) Stop() { i.accuracy.job.Stop() }

// Build fills the page.
func (i *Invitation) Build(page *ui.Page) {
	i.spoken = true
	r, friend := challenge.ResultOf(i.challenge.Game), friendOf(i.challenge)
	key := byOutcome(r, "challenge.invite.won", "challenge.invite.wonWithHelp", "challenge.invite.lost", "challenge.invite.lostWithHelp")
	result := msg.Count(key, r.CardsLeft).With("name", friend).With("title", wording.Title(i.challenge.Game))
	figures := []ui.Figure{{Value: scene.ClockText(r.Seconds), Name: msg.Of("win.time")}, {Value: msg.Number(r.Moves), Name: msg.Of("win.moves")}}
	speech := []msg.Message{result, scene.Labelled(figures[0].Name, figures[0].Value), scene.Labelled(figures[1].Name, figures[1].Value), i.note()}
	if i.x.showsAccuracy() {
		figures = append(figures, ui.Figure{Value: i.accuracy.figure(), Name: msg.Of("challenge.accuracy")})
	}
	i.Layout(page, msg.Of("challenge.invite.title").With("name", friend), 480, func(c *ui.Column) {
		c.Paragraph(result, c.Strong(16))
		c.Figures(figures...)
		c.Paragraph(i.note(), c.Body())
		c.Y += ui.Gap / 2
		c.Buttons(i.buttons()...)
	}, speech...)
}

func (i *Invitation) note() msg.Message {
	switch {
	case i.occasion == AlreadyPlayed:
		return msg.Sentences(msg.Of("challenge.invite.played"), cautionFor(i.attempt))
	case i.occasion == ToGiveUp || i.attempt.Started():
		return msg.Sentences(msg.Of("challenge.invite.begun"), cautionFor(i.attempt))
	}
	return msg.Of("challenge.invite.new")
}

// cautionFor says what playing on after the comparison would mean, if anything.
func cautionFor(a *profile.Attempt) msg.Message {
	if a.Won() || a.Assisted || a.Recorded {
		return msg.Message{}
	}
	return msg.Of("challenge.caution")
}

func (i *Invitation) buttons() []ui.Button {
	a := i.attempt
	compare := ui.Button{Label: msg.Of("command.compare"), Icon: assets.IconStats, Do: func() {
		i.Pop()
		i.x.Compare(a, i.challenge)
	}}
	play := ui.Button{Label: msg.Of("challenge.playOn"), Icon: assets.IconPlay, Do: func() {
		if i.Pop(); i.x.Profile.OnTable() != a {
			i.Play(i.x.Lobby.Resume(a))
		}
	}}
	if !a.Started() {
		play.Label = msg.Of("challenge.play")
	}
	switch {
	case i.occasion == AlreadyPlayed && a.Over():
		return []ui.Button{scene.Primary(compare)}
	case i.occasion == AlreadyPlayed:
		return []ui.Button{play, scene.Primary(compare)}
	case i.occasion == ToPlay && !a.Started(): // One stray tap must not give the friend's game away.
		return []ui.Button{scene.Primary(play)}
	}
	compare.Label = msg.Of("challenge.giveUp")
	return []ui.Button{compare, scene.Primary(play)}
}
