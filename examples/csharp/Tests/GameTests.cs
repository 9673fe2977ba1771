using System.Globalization;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace Blunderdark.Tests;

[JsonPolymorphic(TypeDiscriminatorPropertyName = "event", IgnoreUnrecognizedTypeDiscriminators = true)]
[JsonDerivedType(typeof(Traded), "traded")]
internal record Happening(uint Tick, string Text);

internal sealed record Traded(uint Tick, string Text, string Item) : Happening(Tick, Text);

internal sealed record Stepped(Happening[] Events);

/// <summary>The paths are from the repository's root.</summary>
internal static class GameTests
{
    private const string BuyMeat = """{"buy": {"item": "meat", "count": 3}}""";
    private const string WaitADay = """{"wait": "1d"}""";

    private static readonly JsonSerializerOptions CamelCase = new(JsonSerializerDefaults.Web);

    public static void TheWrapperHasTheLibrarysVersion() =>
        Assert.Equal(typeof(Game).Assembly.GetName().Version!.ToString(3), Library.Version);

    public static void ALogGivesTheHashThatRustRecorded()
    {
        foreach (var (ruleset, name) in new[] { (Ruleset.Dungeon, "first-month"), (Ruleset.Farm, "farm/first-season") })
        {
            string[] lines = File.ReadAllLines($"examples/logs/{name}.jsonl");
            JsonNode header = Parse(lines[0]), last = Parse(lines[^1])["checkpoint"]!;
            ulong seed = ulong.Parse((string)header["seed"]!, CultureInfo.InvariantCulture);
            using Game game = Game.New(ruleset, seed, header["setup"]!.ToJsonString());
            game.Step(lines.Skip(1).Where(line => !line.Contains("\"checkpoint\"")).ToArray());
            Assert.Equal(((uint)last["tick"]!, (string)last["hash"]!), (game.Tick, game.Hash()));
        }
    }

    public static void ASaveAndALogEachRestoreTheGame()
    {
        using Game game = Game.New(Ruleset.Farm, ulong.MaxValue);
        game.Step(BuyMeat, WaitADay);
        using Game loaded = Game.Load(Ruleset.Farm, game.Save()), replayed = Game.Replay(Ruleset.Farm, game.Log());
        Assert.Equal((game.Hash(), game.Hash(), "[]"), (loaded.Hash(), replayed.Hash(), loaded.Notes()));
        Assert.That(game.Log().Contains("\"18446744073709551615\""));
    }

    public static void AForkIsIndependentAndHasTheSameFuture()
    {
        Game game = Game.New(Ruleset.Dungeon, 7);
        using Game fork = game.Fork();
        game.Step(WaitADay);
        string future = game.Hash();
        game.Dispose();
        Assert.Equal(0u, fork.Tick);
        fork.Step(WaitADay);
        Assert.Equal(future, fork.Hash());
    }

    public static void AForkWithFreshLuckHasAFutureOfItsSeed()
    {
        using Game game = Game.New(Ruleset.Dungeon, 7);
        using Game one = game.ForkWithFreshLuck(1), again = game.ForkWithFreshLuck(1);
        string[] futures = new[] { game, one, again }.Select(it => it.Step("""{"wait": "30d"}""")).ToArray();
        Assert.That(futures[0] != futures[1] && futures[1] == futures[2]);
    }

    public static void AmountsAreExactInGerman()
    {
        Assert.Equal(78m, decimal.Parse("7.8", CultureInfo.CurrentCulture));
        string setup = $$$"""{"resources": {"meat": "{{{Amount.Format(1234.567891m)}}}"}}""";
        using Game game = Game.New(Ruleset.Farm, 7, setup);
        Assert.Equal(1234.567891m, Meat(game));
        Assert.Equal(-0.125m, Amount.ParsePercent("-12.5%"));
        Assert.Throws<FormatException>(() => Amount.Parse("7,8"));
        Assert.Throws<FormatException>(() => Amount.ParsePercent("12"));
    }

    public static void TextOutsideAsciiSurvivesBothWays()
    {
        const string Title = "Jörg \"死\" \\ 🧟";
        using Game game = Game.New(Ruleset.Farm, 7, """{"zombies": [{"as": "jörg", "kind": "shambler"}]}""");
        game.Step("""{"rename": {"zombie": "jörg", "to": "Jörg \"死\" \\ 🧟"}}""");
        using Game loaded = Game.Load(Ruleset.Farm, game.Save());
        JsonNode zombie = Parse(loaded.Report())["zombies"]![0]!;
        Assert.Equal(("jörg", Title), ((string)zombie["name"]!, (string)zombie["nickname"]!));
    }

    public static void AWholeNumberMayBeWrittenAsAFloat()
    {
        using Game game = Game.New(Ruleset.Farm, 7, """{"resources": {"meat": 1.0}}""");
        game.Step("""{"buy": {"item": "meat", "count": 3.0}}""");
        Assert.Equal(4m, Meat(game));
        var error = Assert.Throws<BlunderdarkException>(() => game.Step("""{"buy": {"item": "meat", "count": 3.5}}"""));
        Assert.That(error.Code == "bad-request" && error.Message.Contains("`3.5`"));
    }

    public static void EventsCanBeReadAsDerivedTypes()
    {
        using Game game = Game.New(Ruleset.Farm, 7);
        Happening[] events = JsonSerializer.Deserialize<Stepped>(game.Step(BuyMeat, WaitADay), CamelCase)!.Events;
        Assert.Equal("meat", events.OfType<Traded>().Single().Item);
        Assert.That(events.Any(it => it is not Traded));
    }

    public static void ARefusalIsAnAnswerAndNoException()
    {
        const string OnTheAltar = """{"build": {"kind": "crystal-mine", "at": [9, 9]}}""";
        using Game game = Game.New(Ruleset.Dungeon, 7);
        Assert.Equal("occupied", (string?)Parse(game.Check(OnTheAltar)!)["code"]);
        Assert.Equal("refused", (string?)Parse(game.Step(OnTheAltar))["events"]![0]!["event"]);
        Assert.Equal(null, game.Check(Parse(game.Legal())[0]!.ToJsonString()));
    }

    public static void AFailureIsAnExceptionWithItsCode()
    {
        using Game game = Game.New(Ruleset.Farm, 7);
        string before = game.Hash();
        Assert.Equal("bad-request", CodeOf(() => game.Step(BuyMeat, """{"fly": 1}""")));
        Assert.Equal(before, game.Hash());
        Assert.Equal("bad-save", CodeOf(() => Game.Load(Ruleset.Dungeon, game.Save())));
        Assert.Equal("unknown", CodeOf(() => Game.Open("""{"ruleset": "chess"}""")));
        Assert.Throws<ArgumentNullException>(() => Game.Load(Ruleset.Farm, null!));
    }

    public static void TextThatCCannotHoldIsRefused()
    {
        using Game game = Game.New(Ruleset.Farm, 7);
        Assert.Throws<ArgumentException>(() => game.Ask("\"tick\"\0 and more"));
        Assert.Throws<ArgumentException>(() => game.Ask("\"\ud800\""));
    }

    public static void ADisposedGameThrows()
    {
        Game game = Game.New(Ruleset.Farm, 7);
        game.Dispose();
        game.Dispose();
        Assert.Throws<ObjectDisposedException>(() => game.Report());
        Assert.Throws<ObjectDisposedException>(() => game.Fork());
    }

    public static void ThreadsTakeTurns()
    {
        using Game game = Game.New(Ruleset.Dungeon, 7);
        Parallel.For(0, 400, _ => game.Step("""{"wait": 1}"""));
        Assert.Equal(400u, game.Tick);
    }

    public static void CompiledDataChangesTheGame()
    {
        string data = Library.Compile(Ruleset.Farm, ("mod.yaml", "shop:\n  meat: {cost: {dark-coins: 7}}\n"));
        using Game game = Game.New(Ruleset.Farm, 7, data: data);
        Assert.Equal("21", (string?)Parse(game.Ask($$"""{"preview": {{BuyMeat}} }"""))["preview"]!["cost"]!["dark-coins"]);
        Assert.Equal("[]", Parse(Library.CompileWithDetails("""{"ruleset": "farm"}"""))["warnings"]!.ToJsonString());
    }

    public static void AMistakeInDataHasItsPlace()
    {
        var error = Assert.Throws<BlunderdarkException>(() => Library.Compile(Ruleset.Farm, ("a.yaml", "\nzombys: {}")));
        JsonNode place = Parse(error.Details)["places"]![0]!;
        Assert.Equal(("bad-data", "a.yaml", 2), (error.Code, (string)place["file"]!, (int)place["line"]!));
        Assert.That(error.Message.Contains("did you mean `zombies`?"));
    }

    private static JsonNode Parse(string json) => JsonNode.Parse(json)!;

    private static decimal Meat(Game game) => Amount.Parse((string)Parse(game.Report())["resources"]!["meat"]!);

    private static string CodeOf(Action request) => Assert.Throws<BlunderdarkException>(request).Code;
}
