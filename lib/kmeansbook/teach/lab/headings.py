"""What the name of a column says about it. Each pattern is matched against the name's `words`."""

import re


def words(name: str) -> str:
    """A name as lower-case words, so that studentID and student_id both end in "id"."""
    return " ".join(
        re.findall(r"[Nn]°|[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    ).lower()


def _any_of(listed: str) -> str:
    return rf"\b({'|'.join(listed.split())})\b"


NAMELESS = re.compile(r"^((column|col|var|feature|attribute|attr|unnamed|[afvx]) ?)?\d{1,3}$")
_NUMBERED = _any_of(
    """student user customer client member patient subject participant employee account sample
    row record order invoice ticket item product jersey shirt seat roll"""
).removesuffix(r"\b")
ID = re.compile(
    _any_of("id uid pid zip zipcode postcode postal plz isbn fips bib código codigo codice код")
    + r"|(?<!\bof )\bcode$|#$|^n°|\w{4}(nr|nummer)$"
    + rf"|{_NUMBERED} ?(id|no|nr|num|number|key)$"
    + "|编号|学号|序号|工号|代码|编码|邮编|电话"
)
INDEX = re.compile("^(|unnamed 0|rownames)$")  # what pandas and R call the column of row names
PHONE = re.compile(_any_of("phone telephone tel mobile") + "|手机")
SERIAL = re.compile(
    _any_of("no nr num number nummer numéro número key serial номер") + "$|^(index|idx|row)$"
)
YEAR = re.compile(_any_of("year yr jahr année año ano anno jaar rok год") + "|年")
WHEN = re.compile(_any_of("date datetime timestamp") + "|日期")

LABEL = re.compile(r"^(cluster( \d+)?|class|label|target|group|category|type)$")
_KIND = _any_of(
    """cluster p?class label target group category type kind species variety cultivar segment
    region district zone state country county province city site channel department team batch
    sex gender race ethnicity status diagnosis outcome treatment origin brand
    klasse gruppe kategorie typ sorte geschlecht groep soort regio classe groupe catégorie espèce
    variété région sexe clase grupo categor[ií]a tipo especie variedad regi[oó]n região sexo género
    gruppo specie regione sesso klasa grupa kategoria třída skupina sınıf grup kelas kelompok
    класс группа категория тип вид регион пол"""
)
# The noun of a name comes last, as in "soil type", or before "of", as in "tipo de suelo".
CLASS = re.compile(
    rf"(?<!\bof )(?<!\bper )(?<!\bin )(?<!\bto )(?<!\bfrom )(?<!\bon ){_KIND}( \d+| no| number)?$"
    rf"|^{_KIND} (of|de|del|di|do|da|der)\b"
    r"|(类[别型]?|類[別型]?|标签|班级?|组别|品种|地区|性[别別]|クラス|グループ|그룹|성별|지역)$"
)
# A count or a rating is a measurement, even in a table that is sorted by it.
QUANTITY = re.compile(
    _any_of(
        r"""n num number count quantity qty total size age rating score stars? grade level quality
        satisfaction \w*rooms? beds? baths? child(ren)? kids siblings people persons floors visits
        years days hours dose anzahl zimmer kinder nombre pièces enfants número hijos q\d+"""
    )
    + "|#|数|评分"
)
NEVER_ZERO = re.compile(
    _any_of(
        r"""\w*pressure (t?rest|sys|dia|s|d)?bps? systolic diastolic pulse heart bmi glucose chol\w*
        insulin height weight mass length width thickness diameter age \w*druck puls größe gewicht
        alter pression taille poids âge presi[oó]n altura peso edad давление рост вес"""
    )
    + "|血压|血糖|心率|身高|体重|年龄"
)
PRICE = re.compile(
    _any_of("price cost fee fare preis prix precio preço prezzo cena цена") + "|价|価"
)

# A survey's question may have any word in it, so it says nothing of its column.
SENTENCE = re.compile(r"^(i|my|we|how|what|which|do|did|would|the|this)( \w+){3}|^(\w+ ){6}")
QUESTION = re.compile(r"^(q|question|item) ?\d")
# What Qualtrics records beside the answers. Its exports have a column called ResponseId.
RESPONSE = re.compile(r"^response id$")
RECORDED = re.compile(
    r"^(progress|finished|duration in seconds|location l\w+itude|q recaptcha score)$"
)

LATITUDE = re.compile(_any_of("latitude latitud latitudine breitengrad широта") + "|纬度|緯度")
LONGITUDE = re.compile(_any_of("longitude longitud longitudine längengrad долгота") + "|经度|経度")
LAT, LON = re.compile(_any_of("lat")), re.compile(_any_of("lon lng long"))
DEGREES = re.compile(_any_of("deg degrees dd north south east west [nsew]"))
