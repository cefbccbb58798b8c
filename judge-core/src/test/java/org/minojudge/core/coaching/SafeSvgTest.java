package org.minojudge.core.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafeSvgTest {
    private static final String OPEN = "<svg xmlns=\"http://www.w3.org/2000/svg\">";

    @Test
    void keepsShapesAndText() {
        String body = "<g transform=\"translate(1, 2) rotate(-9)\" fill=\"rgb(1,2,3)\"><title>a</title>"
                + "<path d=\"M0 0L1.5-2z\" stroke=\"#fff\"></path><text x=\"5%\">&lt;가&gt; &amp;</text></g></svg>";
        assertThat(SafeSvg.of("<?xml version='1.0'?><!-- note --><svg viewBox='0 0 9 9'>" + body))
                .contains("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\">" + body);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>x()</script>",
                "<style>*{color:red}</style>",
                "<foreignObject><p>x</p></foreignObject>",
                "<a href='/elsewhere'><rect/></a>",
                "<image href='other.png'/>",
                "<use href='#a'/>",
                "<set attributeName='fill' to='red'/>",
                "<x:rect xmlns:x='urn:other'/>",
                "<!-- x --><?x y?>"
            })
    void dropsOtherElements(String element) {
        assertThat(SafeSvg.of("<svg>" + element + "</svg>")).contains(OPEN + "</svg>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "onload='x()'",
                "style='position:fixed'",
                "id='a' class='b'",
                "fill='url(#a)'",
                "fill='u\\72l(#a)'",
                "fill='url&#40;#a)'",
                "fill='a\" onload=\"x'",
                "xmlns='urn:other'"
            })
    void dropsOtherAttributes(String attribute) {
        assertThat(SafeSvg.of("<svg " + attribute + "/>")).contains(OPEN + "</svg>");
    }

    @Test
    void textStaysText() {
        assertThat(SafeSvg.of("<svg><title><![CDATA[<b>\1]]><rect/></title></svg>"))
                .contains(OPEN + "<title>&lt;b&gt;\uFFFD</title></svg>");
    }

    @Test
    void boundsNestingAndRefusesWhatIsNoPicture() {
        assertThat(SafeSvg.of("<svg>" + "<g>".repeat(20_000)).orElseThrow()).hasSizeLessThan(400);
        assertThat(SafeSvg.of("")).isEmpty();
        assertThat(SafeSvg.of("<html><svg/></html>")).isEmpty();
    }
}
