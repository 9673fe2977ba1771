using System.Text.Json.Nodes;
using Blunderdark;

using Game game = Game.New(Ruleset.Farm, seed: 7);
string answer = game.Step("""{"buy": {"item": "meat", "count": 3}}""", """{"wait": "1h"}""");
foreach (JsonNode? happened in JsonNode.Parse(answer)!["events"]!.AsArray())
{
    Console.WriteLine(happened!["text"]);
}
decimal meat = Amount.Parse((string)JsonNode.Parse(game.Report())!["resources"]!["meat"]!);
Console.WriteLine($"{meat} Meat at tick {game.Tick}, and the hash is {game.Hash()}.");
