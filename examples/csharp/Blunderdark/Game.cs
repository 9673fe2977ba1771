using System;
using System.Globalization;

namespace Blunderdark
{
    /// <summary>
    /// One game. Commands and answers are JSON text, for whichever parser the engine has. A request that fails throws a
    /// <see cref="BlunderdarkException"/> and leaves the game as it was. Calls from several threads take turns.
    /// </summary>
    public sealed class Game : IDisposable
    {
        private readonly GameHandle handle;

        private Game(GameHandle handle) => this.handle = handle;

        /// <summary>The ticks since the start of the game.</summary>
        public uint Tick => uint.Parse(Ask("\"tick\""), CultureInfo.InvariantCulture);

        /// <summary>Starts a game.</summary>
        /// <param name="ruleset">The game to play.</param>
        /// <param name="seed">The seed of all its luck.</param>
        /// <param name="setup">What to add before the first command, as JSON.</param>
        /// <param name="data">Game data from <see cref="Library.Compile"/>. By default it is the built-in data.</param>
        public static Game New(Ruleset ruleset, ulong seed, string? setup = null, string? data = null) =>
            Open(ruleset, $"\"seed\":{Quote(seed)},\"setup\":{setup ?? "null"}", data);

        /// <summary>Resumes a game from the text of a save. Show its <see cref="Notes"/> afterwards.</summary>
        public static Game Load(Ruleset ruleset, string save, string? data = null) =>
            Open(ruleset, $"\"save\":{Json.Quote(save ?? throw new ArgumentNullException(nameof(save)))}", data);

        /// <summary>Replays and verifies a log, and gives the game at its end.</summary>
        public static Game Replay(Ruleset ruleset, string log, string? data = null) =>
            Open(ruleset, $"\"log\":{Json.Quote(log ?? throw new ArgumentNullException(nameof(log)))}", data);

        /// <summary>Opens a game with any request, such as <c>{"ruleset": "farm", "seed": "7"}</c>.</summary>
        public static Game Open(string request)
        {
            GameHandle handle = Native.blunderdark_open(Native.Encode(request), out AnswerHandle error);
            using (error)
            {
                if (handle.IsInvalid)
                {
                    handle.Dispose();
                    // The answer is an error, so this throws.
                    error.Take();
                }
            }
            return new Game(handle);
        }

        /// <summary>Answers any request, such as <c>{"rules": "altar"}</c>, with the JSON of its <c>ok</c>.</summary>
        public string Ask(string request)
        {
            lock (handle)
            {
                return Native.blunderdark_ask(handle, Native.Encode(request)).Take();
            }
        }

        /// <summary>Runs commands in order, each given as JSON. A refused command changes nothing.</summary>
        /// <returns>JSON with the <c>tick</c> and the <c>events</c>, which include any refusals.</returns>
        public string Step(params string[] commands) =>
            Ask($"{{\"step\":{{\"commands\":[{string.Join(",", commands)}]}}}}");

        /// <summary>Why a command would be refused now, as JSON, or null if it would be accepted.</summary>
        public string? Check(string command)
        {
            string refusal = Ask($"{{\"check\":{command}}}");
            return refusal == "null" ? null : refusal;
        }

        /// <summary>All that the player may know, as JSON.</summary>
        public string Report() => Ask("\"report\"");

        /// <summary>The commands that would be accepted now, as a JSON array.</summary>
        public string Legal() => Ask("\"legal\"");

        /// <summary>How the game differs from the save or log that it was opened from, as a JSON array.</summary>
        public string Notes() => Ask("\"notes\"");

        /// <summary>The checksum of the whole state, in 16 hex digits.</summary>
        public string Hash() => Json.Unquote(Ask("\"hash\""));

        /// <summary>The text of a save file.</summary>
        public string Save() => Json.Unquote(Ask("\"save\""));

        /// <summary>The text of a log file, with the game's whole history.</summary>
        public string Log() => Json.Unquote(Ask("\"log\""));

        /// <summary>Makes an independent copy, to which the same commands give the same future.</summary>
        public Game Fork()
        {
            lock (handle)
            {
                GameHandle copy = Native.blunderdark_fork(handle);
                if (copy.IsInvalid)
                {
                    copy.Dispose();
                    // Only a broken game can't be copied, and it answers every request with that error.
                    Ask("\"tick\"");
                }
                return new Game(copy);
            }
        }

        /// <summary>Makes a copy whose luck from here on comes from another seed, so that it reveals no future.</summary>
        public Game ForkWithFreshLuck(ulong seed)
        {
            Game copy = Fork();
            copy.Ask($"{{\"freshLuck\":{Quote(seed)}}}");
            return copy;
        }

        /// <summary>Frees the game's memory now, instead of when it is garbage-collected.</summary>
        public void Dispose() => handle.Dispose();

        private static Game Open(Ruleset ruleset, string start, string? data) =>
            Open($"{{{ruleset.ToField()},{start},\"data\":{Json.Quote(data)}}}");

        private static string Quote(ulong seed) => Json.Quote(seed.ToString(CultureInfo.InvariantCulture));
    }
}
