using System.Linq;
using System.Runtime.InteropServices;

namespace Blunderdark
{
    /// <summary>What the library does without a game.</summary>
    public static class Library
    {
        /// <summary>The release of the native library that was loaded, such as <c>0.1.0</c>.</summary>
        public static string Version => Marshal.PtrToStringUTF8(Native.blunderdark_version());

        /// <summary>Compiles the built-in game data with some edits, each of which is a YAML file.</summary>
        /// <returns>The <c>data</c> to open a game with.</returns>
        /// <exception cref="BlunderdarkException">The data has mistakes.</exception>
        public static string Compile(Ruleset ruleset, params (string Name, string Text)[] edits)
        {
            var files = edits.Select(it => $"{{\"name\":{Json.Quote(it.Name)},\"text\":{Json.Quote(it.Text)}}}");
            string request = $"{{{ruleset.ToField()},\"edits\":[{string.Join(",", files)}]}}";
            return Json.Unquote(Native.blunderdark_compile(Native.Encode(request)).Take());
        }

        /// <summary>Answers any request to compile, given as JSON.</summary>
        /// <returns>JSON with the <c>data</c>, the <c>warnings</c> and what became of each edit.</returns>
        /// <exception cref="BlunderdarkException">The request or the data has mistakes.</exception>
        public static string CompileWithDetails(string request) =>
            Native.blunderdark_compile_with_details(Native.Encode(request)).Take();
    }
}
