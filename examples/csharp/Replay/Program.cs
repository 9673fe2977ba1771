// Starts the game that a log's header describes, sends it the log's commands one by one, and prints its hash.
using System.Text.Json;
using Blunderdark;

if (args is not [string path])
{
    Console.Error.WriteLine("Usage: Replay LOG");
    return 2;
}
string[] lines = File.ReadLines(path).Where(line => line.Trim() != "").ToArray();
using JsonDocument header = JsonDocument.Parse(lines[0]);
Ruleset ruleset = Enum.Parse<Ruleset>(header.RootElement.GetProperty("ruleset").ToString(), ignoreCase: true);
using Game game = Game.Replay(ruleset, lines[0]);
foreach (string command in lines.Skip(1).Where(line => !line.StartsWith("{\"checkpoint\"", StringComparison.Ordinal)))
{
    game.Step(command);
}
Console.WriteLine(game.Hash());
return 0;
