using System.Runtime.Serialization.Json;
using System.Text;
using System.Web;
using System.Xml;
using System.Xml.Linq;

namespace Blunderdark
{
    /// <summary>The little JSON that the wrapper itself reads and writes, using only what .NET Standard has.</summary>
    internal static class Json
    {
        /// <summary>Writes text as a JSON string, and null as <c>null</c>.</summary>
        internal static string Quote(string? text) =>
            text is null ? "null" : HttpUtility.JavaScriptStringEncode(text, addDoubleQuotes: true);

        /// <summary>Reads a JSON string.</summary>
        internal static string Unquote(string json) => Parse(json).Value;

        /// <summary>Reads JSON as a tree, in which each key or item is an element.</summary>
        internal static XElement Parse(string json)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(json);
            using XmlReader reader = JsonReaderWriterFactory.CreateJsonReader(bytes, XmlDictionaryReaderQuotas.Max);
            return XElement.Load(reader);
        }
    }
}
