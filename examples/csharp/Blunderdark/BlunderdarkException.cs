using System;
using System.Xml.Linq;

namespace Blunderdark
{
    /// <summary>A request failed. A refused command is not a failure: it is reported as an event.</summary>
    public sealed class BlunderdarkException : Exception
    {
        private const string Key = "{\"error\":";

        private BlunderdarkException(string code, string message, string details) : base(message)
        {
            Code = code;
            Details = details;
        }

        /// <summary>The kind of failure, such as <c>bad-request</c>, <c>bad-data</c> or <c>bad-save</c>.</summary>
        public string Code { get; }

        /// <summary>
        /// The whole error as JSON. Its <c>places</c> give the file, line and column of each mistake in game data.
        /// </summary>
        public string Details { get; }

        internal static BlunderdarkException FromAnswer(string answer)
        {
            string details = answer[Key.Length..^1];
            XElement error = Json.Parse(details);
            return new(error.Element("code").Value, error.Element("message").Value, details);
        }
    }
}
