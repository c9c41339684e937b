/** A small file of each format. Every record is invented. */
export const SAMPLES = {
  jsonl: '{"id":7,"text":"No 🤒 fever.","ward":"A","mentions":[{"start":5,"end":10,"concept":"C1"}]}\n',
  json: '[\n {"id": "a",\n  "text": "Fever."},\n {"id": "b", "text": "Cough."}\n]\n',
  csv: 'id,text,ward\n1,"Fever, then ""chills"".",A\n2,Cough.,B\n',
  tsv: 'id\ttext\n1\t"Cold" hands.\n',
  pubtator: [
    "11|t|Gout and 🤒 fever",
    "11|a|Knee and hip pain followed.",
    "11\t11\t16\tfever\tDisease\tUMLS:C0015967",
    "11\t17\t34\tKnee and hip pain\tComposite\tD1|D2",
    "11\t0\t4\tGout\tDisease\t-1",
    "11\t0\t4\tGout\tVariant\tc|SUB|G|12|C\tRSID:1",
    "11\tCID\tD1\tD2\n\n",
  ].join("\n"),
  medline: [
    "PMID- 21",
    "DP  - 2001 Jan",
    "TI  - A long",
    "      title.",
    "AB  - An abstract.",
    "AU  - Doe J",
    "MH  - *Gout/therapy",
    "AID - 10.1/x [doi]",
    "",
    "PMC - PMC5",
    "PMID- 22",
    "TI  - Only a title.",
    "AB  - \n",
  ].join("\n"),
  pubmed: `<?xml version="1.0"?>
<!DOCTYPE PubmedArticleSet SYSTEM "pubmed.dtd">
<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>31</PMID><Article>
<ArticleTitle>CO<sub>2</sub> in <i>mice</i>.</ArticleTitle><Abstract>
<AbstractText Label="AIM">To see &#946;.</AbstractText><AbstractText Label="RESULT">We
  saw.</AbstractText><CopyrightInformation>No.</CopyrightInformation></Abstract></Article>
</MedlineCitation></PubmedArticle>
<PubmedBookArticle><BookDocument><PMID>32</PMID><Book><BookTitle>A book</BookTitle></Book></BookDocument></PubmedBookArticle>
<DeleteCitation><PMID>33</PMID></DeleteCitation></PubmedArticleSet>`,
  jats: `<article><front><article-meta><article-id pub-id-type="pmc">41</article-id>
<title-group><article-title>On <italic>gout</italic></article-title></title-group><abstract><p>Short.</p></abstract>
</article-meta></front><body><sec><title>Methods</title><p>One <xref>[1]</xref>.</p><table-wrap><table><tr><td>a</td><td>b</td></tr></table></table-wrap></sec></body>
<back><ref-list><ref>Not this.</ref></ref-list></back></article>`,
  bioc: `<collection><document><id>51</id><passage><infon key="type">title</infon><offset>0</offset><text>Knee or hip pain</text>
<annotation id="1"><infon key="type">Disease</infon><infon key="MESH">D1</infon><location offset="0" length="4"/><location offset="12" length="4"/><text>Knee pain</text></annotation></passage>
<passage><offset>17</offset><sentence><offset>17</offset><text>β heart failure (HF)</text>
<annotation id="L"><location offset="20" length="13"/><text>heart failure</text></annotation>
<annotation id="S"><location offset="34" length="2"/><text>HF</text></annotation>
<relation><node refid="L" role="LongForm"/><node refid="S" role="ShortForm"/></relation></sentence></passage></document></collection>`,
  "bioc-json":
    '{"source":"","documents":[{"id":61,"passages":[{"offset":0,"text":"Gout.","annotations":[{"infons":{"identifier":"D1"},"text":"Gout","locations":[{"offset":0,"length":4}]}]}]}]}',
  "nlm-wsd": [
    "1|71.ab.1|M2",
    "A cold day brought a cold.",
    "cold|cold|19|25|21|24|a cold.|",
    "PMID- 71",
    "TI  - On cold.  ",
    "AB  - A cold day brought a cold.",
    "cold|cold|52|58|54|57|a cold.|\n\n",
  ].join("\n"),
  arff: `@RELATION C0000001_C0000002
@ATTRIBUTE PMID integer
@ATTRIBUTE citation string
@ATTRIBUTE class {M1, M2}
@DATA
81,"p &lt; 1 for <e>ADA</e> levels",M2
`,
  senseval: `<corpus lang="en"><lexelt item="line-n">
<instance id="a"><answer instance="a" senseid="cord"/><context>
R&D &bquo;held&equo; a <head>line</head>taut
</context></instance>
<instance id="b"><context> <wf pos=""">"</wf> <wf pos="DT">the</wf> <head> <wf pos="NNS">lines</wf></head> <wf pos=".">.</wf>
</context></instance></lexelt></corpus>`,
  plain: 'A bad <head item="cold" instance="a" sense="C1" candidates="C1,C2">cold</head> came.\n',
  mm: `<corpus lang='en'>
  <lexelt item="cold" senses="M1,M2">
    <instance id="a" alias="cold">
      <answer instance="a" senseid="M2"/>
      <context line="A "head-cold" <1>."/>
        <sentence tw="" id="" line=>
        <sentence tw="cold" id="a" line="A "head-cold" <1>.">
          <phrase tw="cold" head="cold" line="A head-cold">
            <token word="head" pos="adj">
            </token>
            <target word="cold" pos="noun">
              <mapping rank="2" score="250" umls_cui="C1" umls_concept="Cold <1>" semantic_types="npop"/>
              <mapping rank="1" score="750" umls_cui="C2" umls_concept="Common Cold" semantic_types="dsyn,sosy"/>
            </target>
          </phrase>
        </sentence>
    </instance>
  </lexelt>
</corpus>
`,
};
