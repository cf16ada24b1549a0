<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileTabCharacter"/>
  <module name="LineLength"><property name="max" value="100"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="ImportOrder"/>
    <module name="EmptyCatchBlock"/>
    <module name="FallThrough"/>
    <module name="MissingSwitchDefault"/>
    <module name="StringLiteralEquality"/>
    <module name="MethodLength"><property name="max" value="50"/></module>
    <module name="NeedBraces"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="WhitespaceAfter"/>
  </module>
</module>
