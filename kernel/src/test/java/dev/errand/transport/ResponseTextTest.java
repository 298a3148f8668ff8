package dev.errand.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Headers;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResponseTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            text/plain | c3a9 | é
            text/plain; charset=nonsense | c3a9 | é
            text/plain; charset=utf-8 | efbbbfc3a9 | é
            text/plain; charset=ISO-8859-1 | 808193 | €\u0081“
            text/plain; charset=Latin-1 | e9 | é
            text/plain; charset=ISO_8859-2:1987 | b1 | ą
            text/plain; charset=win1251 | c6 | Ж
            text/plain; charset=utf16le | 68006900 | hi
            text/plain; charset=us-ascii | e9 | é
            text/plain; charset=iso88599 | 80f0 | €ğ
            text/plain; charset=tis-620 | 80a1 | €ก
            text/plain; charset=x-cp1251 | c6 | Ж
            text/plain; charset=macintosh | 8e | é
            text/plain; charset=iso-8859-8-i | e0 | א
            text/plain; charset=utf-16 | 68006900 | hi
            text/plain; charset=utf-16 | feff00680069 | hi
            text/plain; charset=utf-16le | fffe68006900 | hi
            text/plain; charset=utf-16be | 00680069 | hi
            text/plain; charset=gb2312 | e9469439fc36 | 镕😀
            text/plain; charset=euc-kr | 8c63 | 똠
            text/plain; charset=Shift_JIS | 8740 | ①
            text/plain; charset=euc-jp | ada1 | ①
            text/plain; charset=iso-2022-jp | 1b244224222d211b2842 | あ①
            text/plain; charset=big5 | a3e1f9d6 | €碁
            text/plain;CHARSET = 'latin1' ;x=y | e9 | é
            text/plain; charset="latin1", text/plain | e9 | é
            text/plain charset=latin1 x | e9 | é
            text/plain; charset=; charset=latin1 | e9 | é
            text/plain; a="; charset=gbk"; x-charset=gbk; charset=latin1 | e9 | é
            text/event-stream; charset=latin1 | c3a9 | é
            """)
    void aLabelMeansWhatItDoesOnTheWeb(String type, String bytes, String text) {
        Response response = Response.builder(200)
                .headers(Headers.NONE.plus("Content-Type", type))
                .body(HexFormat.of().parseHex(bytes))
                .build();
        assertThat(response.text()).isEqualTo(text);
    }
}
