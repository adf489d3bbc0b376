// Plays Go Fish and Animals through a client generated from the OpenAPI description.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"

	"play/parlor"
)

var ctx = context.Background()

// shown prints a game's message, or stops the program if the call failed.
func shown[Game interface{ GetMessage() string }](game Game, _ *http.Response, err error) Game {
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.GetMessage())
	return game
}

func word(text string) parlor.Spoken {
	return parlor.Spoken{String: &text}
}

func playGoFish(api *parlor.GoFishAPIService) {
	game := shown(api.StartGoFishGame(ctx).Execute())
	for game.Status != "finished" {
		action := game.Actions[int(game.Version)%len(game.Actions)]
		ask := parlor.NewAsk(word(action.Body.Rank))
		ask.SetExpectedVersion(action.Body.ExpectedVersion)
		game = shown(api.AskForRank(ctx, game.Id).Ask(*ask).Execute())
		for _, event := range game.Events {
			// A type that is newer than this client arrives as event.UnknownEvent.
			if ended := event.EndedEvent; ended != nil {
				fmt.Println("Go Fish ended:", ended.Reason)
			}
		}
	}
}

// playAnimals thinks of an owl, for which every answer is no unless the tree has met one.
func playAnimals(api *parlor.AnimalsAPIService) {
	game := shown(api.StartAnimalsGame(ctx).Execute())
	answer := func(text string) (*parlor.AnimalsGame, *http.Response, error) {
		body := parlor.NewPlayerAnswer(word(text))
		return api.AnswerPrompt(ctx, game.Id).PlayerAnswer(*body).Execute()
	}

	var refusal *parlor.GenericOpenAPIError
	if _, _, err := answer("purple"); errors.As(err, &refusal) {
		fmt.Println("Refused:", refusal.Model().(parlor.Problem).Code)
	}

	for game.Status != "finished" {
		switch {
		case game.Phase == "teach":
			lesson := parlor.NewGameLesson("owl")
			lesson.SetQuestion("Does it hoot?")
			lesson.SetAnswer(word("yes"))
			game = shown(api.TeachAnimal(ctx, game.Id).GameLesson(*lesson).Execute())
		case game.GetPrompt() == "Does it hoot?" || game.GetGuess() == "owl":
			game = shown(answer("yes"))
		default:
			game = shown(answer("no"))
		}
	}
	fmt.Println("Animals ended:", game.GetResult().Reason)
}

func main() {
	config := parlor.NewConfiguration()
	config.Servers[0].URL = "http://127.0.0.1:8080"
	if url := os.Getenv("PARLOR_URL"); url != "" {
		config.Servers[0].URL = url
	}
	client := parlor.NewAPIClient(config)
	playGoFish(client.GoFishAPI)
	playAnimals(client.AnimalsAPI)
}
