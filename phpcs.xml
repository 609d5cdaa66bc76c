<?xml version="1.0"?>
<ruleset name="Tilemark">
  <file>hosts</file>
  <exclude-pattern>*/(node_modules|dist)/*</exclude-pattern>
  <arg name="extensions" value="php"/>
  <arg value="s"/>

  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="./scripts/phpcs/Tilemark/Sniffs/Types/DeclaredTypesSniff.php"/>
</ruleset>
