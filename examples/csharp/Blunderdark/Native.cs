using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Blunderdark
{
    /// <summary>The functions of <c>blunderdark.h</c>.</summary>
    internal static class Native
    {
        private const string Name = "blunderdark_c";

        private static readonly UTF8Encoding Utf8 = new(false, throwOnInvalidBytes: true);

        /// <summary>Encodes a request as the library reads it, in UTF-8 and with a NUL at its end.</summary>
        internal static byte[] Encode(string request)
        {
            if (request.Contains('\0'))
            {
                throw new ArgumentException("JSON can't hold a NUL character. Write it as \\u0000.", nameof(request));
            }
            return Utf8.GetBytes(request + '\0');
        }

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr blunderdark_version();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern GameHandle blunderdark_open(byte[] request, out AnswerHandle error);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern AnswerHandle blunderdark_ask(GameHandle game, byte[] request);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern AnswerHandle blunderdark_compile(byte[] request);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern AnswerHandle blunderdark_compile_with_details(byte[] request);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern GameHandle blunderdark_fork(GameHandle game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void blunderdark_close(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void blunderdark_free(IntPtr answer);
    }

    /// <summary>Owns a game in the library's memory.</summary>
    internal sealed class GameHandle : SafeHandle
    {
        public GameHandle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.blunderdark_close(handle);
            return true;
        }
    }

    /// <summary>
    /// Owns an answer in the library's memory. If a function were declared to return <c>string</c>, .NET would give
    /// that memory to the wrong allocator.
    /// </summary>
    internal sealed class AnswerHandle : SafeHandle
    {
        private const string Ok = "{\"ok\":";

        public AnswerHandle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Frees the answer, and returns the JSON of its <c>ok</c> or throws its <c>error</c>.</summary>
        internal string Take()
        {
            using (this)
            {
                string answer = Marshal.PtrToStringUTF8(handle);
                return answer.StartsWith(Ok, StringComparison.Ordinal)
                    ? answer[Ok.Length..^1]
                    : throw BlunderdarkException.FromAnswer(answer);
            }
        }

        protected override bool ReleaseHandle()
        {
            Native.blunderdark_free(handle);
            return true;
        }
    }
}
